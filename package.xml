<?xml version="1.0"?>
<package format="3">
  <name>robot_eval</name>
  <version>0.1.0</version>
  <description>Evaluates a robot's language assistant on the robot itself</description>
  <maintainer email="maintainers@robot-eval.example">robot_eval maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The model libraries come from pip: see setup.py. -->
  <exec_depend>action_msgs</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>lifecycle_msgs</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>

  <test_depend>python3-pytest</test_depend>
  <test_depend>test_msgs</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
