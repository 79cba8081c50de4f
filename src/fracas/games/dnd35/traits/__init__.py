"""Conditions, feats and abilities."""
