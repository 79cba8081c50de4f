"""Finding stat blocks in a text, and their rows."""
