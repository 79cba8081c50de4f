"""The facts that a pack may ask, and the running of its steps."""
