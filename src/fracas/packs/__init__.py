"""House rules and maneuvers as data. A pack runs no code, and always comes to an end."""
