"""The two robots of the SEVO paper."""
