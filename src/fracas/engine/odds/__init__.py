"""Exact odds: every possible answer to a rule's questions, weighted."""
