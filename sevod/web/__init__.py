"""The web console: a process of its own, and only a client of the control socket."""
