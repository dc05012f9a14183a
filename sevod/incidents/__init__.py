"""The seconds before a fault or a failed grasp, as MCAP files."""
