"""Soil values by place. docs/soil.md describes them.

They are too many for the graph in memory, so they have tables of their own. Each write is a changeset
in the common history, and `history.undo` reverses it.
"""
