"""The file that keeps a fight, and the history in it."""
