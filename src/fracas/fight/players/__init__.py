"""What the players may know of a fight, and a seat from which one of them takes part in it."""
