"""Who answers what: a run's schedule, its robots and its coordination, free of ROS."""
