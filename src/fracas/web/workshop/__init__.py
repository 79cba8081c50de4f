"""The workshop: the page on which a GM invents a rule, tries it out, and keeps it."""
