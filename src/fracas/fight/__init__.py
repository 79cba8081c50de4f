"""A whole fight: who is in it, whose turn it is, what has happened, and the file that keeps it."""
