"""What every game shares: questions and the tables that answer them, state, modifiers and settings."""
