"""Playing a rule once, with the engine's dice or the players' own."""
