"""From a sheet or a stat block to the figures that the rules use."""
