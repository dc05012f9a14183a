"""A MuJoCo twin for any SO-101 robot."""
