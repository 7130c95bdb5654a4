# Sourced by the scripts beside it: makes sure that the venv is whole, and activates it.
# Sets ROOT and VENV. ROBOT_EVAL_VENV moves the venv, and PYTHON chooses its interpreter.

ROOT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
VENV=$(realpath -m "${ROBOT_EVAL_VENV:-$ROOT/.venv}")
PYTHON=${PYTHON:-python3}

system_has() {
  [ -n "${ROS_DISTRO:-}" ] && "$PYTHON" -c "import $1" 2>/dev/null
}

install_everything() {
  local options=() extras=test packages=(colcon-core colcon-ros colcon-bash colcon-test-result)
  if [ -n "${ROS_DISTRO:-}" ]; then
    options=(--system-site-packages)
  else
    extras+=,ros
  fi
  # On a Jetson these two are NVIDIA's builds, which pip's must not hide.
  system_has torch || packages+=(torch==2.13.0)
  system_has onnxruntime || extras+=,cpu
  # Compiled system packages need the numpy that they were built against.
  local pins=$VENV/pins.txt numpy=
  if system_has numpy; then
    numpy=$("$PYTHON" -c 'import numpy; print(numpy.__version__)')
  fi

  "$PYTHON" -m venv --clear "${options[@]}" "$VENV"
  touch "$VENV/COLCON_IGNORE"
  if [[ $numpy == 1.* ]]; then
    sed -E 's/^numpy==.*/numpy==1.26.4/; s/^ml-dtypes==.*/ml-dtypes==0.5.4/' \
      "$ROOT/scripts/pins.txt" >"$pins"
  else
    cp "$ROOT/scripts/pins.txt" "$pins"
  fi
  "$VENV/bin/python" -m pip install -qq --constraint "$pins" "${packages[@]}" \
    --editable "${ROOT}[$extras]"
  # As pip does for the others: where Python may not write bytecode, each node would compile anew.
  "$VENV/bin/python" -m compileall -q "$ROOT/robot_eval"
}

# The stamp is written last, so a set-up that was interrupted is redone.
stamp=$(cd "$ROOT" && { echo "$ROOT ${ROS_DISTRO:-}" && cat setup.py scripts/{pins.txt,environment.sh}; } | sha256sum)
is_set_up() {
  [ "$(cat "$VENV/stamp" 2>/dev/null)" = "$stamp" ]
}

if ! is_set_up; then
  if [ -n "$(ls -A "$VENV" 2>/dev/null)" ] && [ ! -e "$VENV/pyvenv.cfg" ] && [ "$VENV" != "$ROOT/.venv" ]; then
    echo "robot-eval: $VENV is not a venv. Point ROBOT_EVAL_VENV at a new folder." >&2
    exit 2
  fi
  # A second script waits here for the first one's set-up.
  exec 9<"$ROOT/setup.py"
  flock 9
  if ! is_set_up; then
    echo "Setting up $VENV. This takes a few minutes, once." >&2
    install_everything >&2
    echo "$stamp" >"$VENV/stamp"
  fi
  exec 9<&-
fi
export VIRTUAL_ENV=$VENV PATH=$VENV/bin:$PATH
