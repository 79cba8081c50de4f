"""Stat blocks and exports, read into a sheet's fields."""
