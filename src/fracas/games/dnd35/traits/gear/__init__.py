"""Weapon and armor properties, magic items, and what armor and shields cost their wearer."""
