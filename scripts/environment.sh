# Sourced by the scripts beside it: makes sure that the venv is whole, and activates it.
# Sets ROOT and VENV. ROBOT_EVAL_VENV moves the venv, and PYTHON chooses its interpreter.
# A robot may be offline, so a venv that works is removed only once its successor is in place.

ROOT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
VENV=$(realpath -m "${ROBOT_EVAL_VENV:-$ROOT/.venv}")
PYTHON=${PYTHON:-python3}

system_has() {
  [ -n "${ROS_DISTRO:-}" ] && "$PYTHON" -c "import $1" 2>/dev/null
}

system_version() {
  system_has "$1" && "$PYTHON" -c "from importlib.metadata import version; print(version('$1'))"
}

# Each step is checked, since `set -e` does not hold in a function whose status is tested.
install_into() {
  local venv=$1 options=() extras=test
  local packages=(colcon-core colcon-ros colcon-bash colcon-test-result)
  if [ -n "${ROS_DISTRO:-}" ]; then
    options=(--system-site-packages)
  else
    extras+=,ros
    packages+=(ros-jazzy-test-msgs)
  fi
  # On a Jetson these two are NVIDIA's builds, which pip's must not hide.
  local pins=$venv/pins.txt repin= torch
  if torch=$(system_version torch); then
    # A torch asks for a sympy of its own, and pip would replace it to meet our pin.
    repin="s/^sympy==.*/torch==$torch/;"
  else
    packages+=(torch==2.13.0)
  fi
  system_has onnxruntime || extras+=,cpu
  # Compiled system packages need the numpy that they were built against.
  if [[ $(system_version numpy) == 1.* ]]; then
    repin+='s/^numpy==.*/numpy==1.26.4/; s/^ml-dtypes==.*/ml-dtypes==0.5.4/'
  fi

  mkdir -p "$venv" && find "$venv" -mindepth 1 -delete || return
  touch "$venv/COLCON_IGNORE" && sed -E "$repin" "$ROOT/scripts/pins.txt" >"$pins" || return
  "$PYTHON" -m venv "${options[@]}" "$venv" || return
  "$venv/bin/python" -m pip install -qq --constraint "$pins" "${packages[@]}" \
    --editable "${ROOT}[$extras]" || return
  # As pip does for the others: where Python may not write bytecode, each node would compile anew.
  "$venv/bin/python" -m compileall -q "$ROOT/robot_eval" || return
  # The stamp is written last, so a set-up that was interrupted is redone.
  stamp >"$venv/stamp"
}

stamp() {
  (cd "$ROOT" && echo "$ROOT" && cat setup.py scripts/{pins.txt,environment.sh}) | sha256sum
}

is_current() {
  [ "$(cat "$VENV/stamp" 2>/dev/null)" = "$(stamp)" ]
}

is_ours() {
  [ -f "$VENV/COLCON_IGNORE" ] && [ -f "$VENV/pins.txt" ]
}

may_work() {
  [ -f "$VENV/pyvenv.cfg" ] && { [ -f "$VENV/stamp" ] || { is_ours && [ -f "$VENV/bin/robot-eval" ]; }; }
}

is_for_ros() {
  grep -qx 'include-system-site-packages = true' "$VENV/pyvenv.cfg"
}

# Builds beside the venv, which running nodes go on using meanwhile.
replace_venv() {
  local new=$VENV.robot-eval-new old=$VENV.robot-eval-old
  install_into "$new" || return
  # A venv's scripts hold its path.
  "$new/bin/python" - "$new" "$VENV" <<'PYTHON' || return
import os, sys
from pathlib import Path

new, final = map(os.fsencode, sys.argv[1:])
for script in Path(sys.argv[1], "bin").iterdir():
    if script.is_file() and not script.is_symlink() and new in (text := script.read_bytes()):
        script.write_bytes(text.replace(new, final))
PYTHON
  rm -rf "$old" && mv -T "$VENV" "$old" && mv -T "$new" "$VENV" && rm -rf "$old"
}

undo_unfinished_replacement() {
  if [ ! -e "$VENV" ] && [ -d "$VENV.robot-eval-old" ]; then
    mv -T "$VENV.robot-eval-old" "$VENV"
  fi
}

set_up() {
  undo_unfinished_replacement
  # The rclpy wheels in a venv that was made without ROS must not meet a sourced one.
  if [ -n "${ROS_DISTRO:-}" ] && may_work && ! is_for_ros; then
    VENV+=-ros
    undo_unfinished_replacement
  fi
  if ! may_work; then
    if [ -n "$(ls -A "$VENV" 2>/dev/null)" ] && ! is_ours; then
      echo "robot-eval: $VENV was not made by these scripts. Point ROBOT_EVAL_VENV at a new folder."
      exit 2
    fi
    echo "Setting up $VENV. This takes a few minutes, once."
    install_into "$VENV"
  elif [ -z "${ROS_DISTRO:-}" ] && is_for_ros; then
    echo "robot-eval: $VENV was made for a sourced ROS. Source it for commands that start nodes."
  elif ! is_current; then
    echo "Updating $VENV. This takes a few minutes, once."
    if ! replace_venv; then
      undo_unfinished_replacement
      rm -rf "$VENV.robot-eval-new"
      echo "robot-eval: the update failed, so $VENV is used as it is. The next start tries again."
    fi
  fi
}

# A second script waits here for the first one's set-up.
exec 9<"$ROOT/setup.py"
flock 9
set_up >&2
exec 9<&-
if ! is_current; then
  # A venv that was not updated may point at another checkout.
  export PYTHONPATH=$ROOT${PYTHONPATH:+:$PYTHONPATH}
fi
export VIRTUAL_ENV=$VENV PATH=$VENV/bin:$PATH
