"""The 知识库 tab: public pages that show the graph. docs/pages.md describes them."""
