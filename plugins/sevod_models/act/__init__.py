"""Any LeRobot ACT checkpoint, as a policy."""
