"""The knowledge that ships with the product, as YAML that an agronomist can correct."""
