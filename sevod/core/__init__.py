"""Every decision the robot makes, with no I/O and no clock: the daemon and evaluation both drive it."""
