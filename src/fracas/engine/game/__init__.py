"""What a game supplies."""
