"""Squares, movement and reach."""
