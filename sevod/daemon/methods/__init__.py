"""What each method of the control socket does."""
