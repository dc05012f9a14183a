"""Recordings, and training a policy on them."""
