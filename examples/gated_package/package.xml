<?xml version="1.0"?>
<package format="3">
  <name>gated_package</name>
  <version>0.1.0</version>
  <description>A robot's package whose tests fail when its assistant gets worse</description>
  <maintainer email="maintainers@robot-eval.example">robot_eval maintainers</maintainer>
  <license>Apache-2.0</license>

  <test_depend>python3-pytest</test_depend>
  <test_depend>robot_eval</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
