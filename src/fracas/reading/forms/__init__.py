"""The fields that a person fills in, checked and typed."""
