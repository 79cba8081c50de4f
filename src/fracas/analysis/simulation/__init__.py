"""Playing a whole fight out many times."""
