"""Serving operators: confirmation, stops, questions back and citations, free of ROS."""
