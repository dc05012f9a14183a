"""The real-time runtime: a supervisor and its child processes."""
