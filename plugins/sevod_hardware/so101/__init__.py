"""The SO-101 follower and leader, through LeRobot's motor bus."""
