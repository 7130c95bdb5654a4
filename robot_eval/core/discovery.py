"""The environment that keeps DDS on this host, or lets it out. `ros2 launch` imports this."""

import os

# Humble knows only the first, and later distributions prefer the second.
_LOCALHOST_ONLY, _DISCOVERY_RANGE = "ROS_LOCALHOST_ONLY", "ROS_AUTOMATIC_DISCOVERY_RANGE"


def discovery_environment(discovery: str) -> dict[str, str]:
    # Sourcing ROS sets 0 and SUBNET by itself, so those two are nobody's choice.
    chosen = os.environ.get(_LOCALHOST_ONLY) == "1" or os.environ.get(_DISCOVERY_RANGE) not in (
        None,
        "SUBNET" if "ROS_DISTRO" in os.environ else None,
    )
    if discovery == "auto" and chosen:
        return {}
    local = discovery != "subnet"
    environment = {_DISCOVERY_RANGE: "LOCALHOST" if local else "SUBNET"}
    is_humble = os.environ.get("ROS_DISTRO") == "humble"
    # Later distributions warn of this variable, whatever its value.
    if is_humble or _LOCALHOST_ONLY in os.environ:
        environment[_LOCALHOST_ONLY] = "1" if local and is_humble else "0"
    return environment
