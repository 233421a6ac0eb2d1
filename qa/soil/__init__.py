"""Answers about soil. `qa.intents.soil` chooses among them; docs/soil.md describes them."""
