"""Reading a question: the names in it, what they link to, and what earlier turns add."""
