"""The facts that a pack may ask, the behaviours that it may declare, and the running of its steps."""
