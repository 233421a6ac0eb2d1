"""The knowledge graph: schema, change log, derived views, importers and starter knowledge."""
