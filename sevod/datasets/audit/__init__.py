"""Judges a recording from its pixels and joints, not from what its episodes claim."""
