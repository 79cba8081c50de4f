"""A creature's fields, and the figures that follow from them."""
