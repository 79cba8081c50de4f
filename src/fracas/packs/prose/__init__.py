"""A pack's entries in plain sentences. They speak to the actor as "you", and take the pack to be valid."""
