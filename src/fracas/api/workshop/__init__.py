"""Inventing a rule without writing YAML: a pack as a form to fill in, and the form as a pack again."""
