"""The base combat that every maneuver is made of."""
