"""Alembic runs this with the connection, and the transaction, that `kg_store.database` opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
