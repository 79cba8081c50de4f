"""What each combatant does when the engine plays it."""
