"""Players who take their own turns. What each may know is decided below this, by the library's `Seat`."""
