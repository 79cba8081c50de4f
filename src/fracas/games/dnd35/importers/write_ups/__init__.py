"""The prose below a stat block, read into each creature's abilities."""
