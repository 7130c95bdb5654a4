"""Commands out to robots, and their state back, free of ROS."""
