"""YAML, JSON, XML and exports, read with the place of every value."""
