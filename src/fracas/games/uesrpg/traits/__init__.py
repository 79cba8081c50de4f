"""Conditions, talents and traits."""
