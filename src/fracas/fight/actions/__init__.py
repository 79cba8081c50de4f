"""What may be done in a fight: maneuvers, the GM's edits, and the questions on the way."""
