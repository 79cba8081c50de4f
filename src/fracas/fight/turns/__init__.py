"""The order of turns, and what runs out as they pass."""
