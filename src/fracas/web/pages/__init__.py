"""The GM's pages. Each is drawn from its address and the campaign's files, so a reload loses nothing."""
