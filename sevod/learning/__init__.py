"""Training a policy on a recording."""
