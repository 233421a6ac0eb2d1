"""The one-time link that `nongwen serve` prints while there is no admin."""

from kg_store.database import Database
from kg_store.logins import first_admin_token


def first_admin_link(database: Database) -> str | None:
    """The link's path and query, to put after the server's address."""
    token = first_admin_token(database)
    return token and f"/settings/setup?token={token}"
