"""Demonstrations: what to record, and how they are stored."""
