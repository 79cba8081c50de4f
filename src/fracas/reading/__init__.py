"""Text, names, values and YAML, as people type and save them."""
