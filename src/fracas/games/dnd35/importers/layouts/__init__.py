"""The ways that a creature is printed. Each finds its own among the lines of a text, and drafts their sheets."""
