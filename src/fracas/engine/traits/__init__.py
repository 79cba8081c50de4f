"""Feats, features, conditions and abilities. Each says what it changes, and no rule asks for one by name."""
