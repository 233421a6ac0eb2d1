"""Bring a station's own files into the graph. docs/import.md describes the formats."""
