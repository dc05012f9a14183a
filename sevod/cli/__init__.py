"""The sevoctl command."""
