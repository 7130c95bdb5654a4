"""Thin ROS shells. No other package imports rclpy."""
