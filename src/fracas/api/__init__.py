"""The functions that `fracas` exports, and their results."""
