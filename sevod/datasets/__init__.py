"""What can be done with a recording: audit, export, import, remove."""
