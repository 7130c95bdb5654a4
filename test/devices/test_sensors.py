from types import SimpleNamespace

import psutil
import pynvml
import pytest

from robot_eval.devices.sensors import open_sensors

THERMAL = "sys/devices/virtual/thermal"


def monitor(address, *rails):
    """An INA3221's files, from each rail's label, millivolts and milliamps."""
    folder = f"sys/bus/i2c/drivers/ina3221/{address}/hwmon/hwmon1"
    files = {f"{folder}/in7_label": "sum of shunt voltages", f"{folder}/in7_input": 3000}
    for channel, (label, millivolts, milliamps) in enumerate(rails, start=1):
        files[f"{folder}/in{channel}_label"] = label
        files[f"{folder}/in{channel}_input"] = millivolts
        files[f"{folder}/curr{channel}_input"] = milliamps
    return files


NANO = monitor(
    "1-0040", ("VDD_IN", 5000, 1500), ("VDD_CPU_GPU_CV", 5000, 600), ("VDD_SOC", 5000, 300)
)
AGX = monitor(
    "1-0040", ("VDD_GPU_SOC", 20000, 500), ("VDD_CPU_CV", 20000, 200), ("VIN_SYS_5V0", 5000, 1000)
) | monitor("1-0041", ("NC", "", ""), ("VDDQ_VDD2_1V8AO", 5000, 200))


@pytest.fixture
def read(tmp_path):
    def read(files):
        for name, value in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{value}\n")
        return open_sensors(on_gpu=True, root=tmp_path)()

    return read


def test_an_orin_nano_reports_its_input_rail(read):
    assert read(NANO).power_w == 7.5


def test_an_agx_orin_sums_its_rails_and_counts_none_twice(read):
    assert read(AGX).power_w == 19.0


@pytest.mark.parametrize(("microwatts", "watts"), [(41_250_000, 41.25), ("", None)])
def test_a_thor_reports_its_input_and_never_a_part_of_it(read, microwatts, watts):
    parts = monitor("2-0040", ("VDD_GPU", 20000, 500), ("VDD_CPU_SOC_MSS", 20000, 200))
    total = {"sys/bus/i2c/drivers/ina238/2-0044/hwmon/hwmon5/power1_input": microwatts}
    assert read(parts | total).power_w == watts


def test_a_sum_with_a_dead_rail_is_not_measured(read):
    dead = {"sys/bus/i2c/drivers/ina3221/1-0040/hwmon/hwmon1/curr2_input": ""}
    assert read(AGX | dead).power_w is None


def test_the_hottest_online_zone_and_the_gpu_clock_are_reported(read):
    zones = {
        f"{THERMAL}/thermal_zone{n}/temp": t for n, t in enumerate([-256000, -5500, -9000, ""])
    }
    clocks = {
        "sys/class/devfreq/17000000.gpu/cur_freq": 612_000_000,
        "sys/class/devfreq/15340000.vic/cur_freq": 729_000_000,
    }
    vitals = read(NANO | zones | clocks)
    assert (vitals.temperature_c, vitals.gpu_clock_mhz) == (-5.5, 612)
    assert vitals.system_memory_mb > 0


@pytest.mark.parametrize(("state", "throttled"), [(0, False), (2, True)])
def test_a_slowed_processor_is_throttling_and_a_fan_is_not(read, state, throttled):
    assert read(NANO).throttled is None
    cooling = {
        f"{THERMAL}/cooling_device0/type": "pwm-fan",
        f"{THERMAL}/cooling_device0/cur_state": 3,
        f"{THERMAL}/cooling_device1/type": "cpufreq-cpu0",
        f"{THERMAL}/cooling_device1/cur_state": state,
    }
    assert read(cooling).throttled is throttled


def test_a_gpu_gives_what_it_can_measure(monkeypatch, tmp_path):
    def unsupported(*_):
        raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)

    driver = {
        "nvmlInit": lambda: None,
        "nvmlDeviceGetHandleByIndex": lambda index: index,
        "nvmlDeviceGetMemoryInfo": lambda gpu: SimpleNamespace(used=2e9),
        "nvmlDeviceGetPowerUsage": lambda gpu: 71_500,
        "nvmlDeviceGetTemperature": lambda gpu, sensor: 83,
        "nvmlDeviceGetClockInfo": unsupported,
        "nvmlDeviceGetCurrentClocksThrottleReasons": lambda gpu: 0x20,
    }
    for name, answer in driver.items():
        monkeypatch.setattr(pynvml, name, answer)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    vitals = open_sensors(on_gpu=True, root=tmp_path)()
    assert (vitals.gpu_memory_mb, vitals.power_w, vitals.temperature_c) == (2000, 71.5, 83)
    assert (vitals.gpu_clock_mhz, vitals.throttled) == (None, True)
    assert open_sensors(on_gpu=False, root=tmp_path)().power_w is None


@pytest.mark.parametrize("error", [TypeError, OSError, ValueError, NotImplementedError])
def test_a_sensor_that_raises_costs_its_own_reading_alone(read, monkeypatch, error):
    def gated():
        raise error

    monkeypatch.setattr(psutil, "sensors_temperatures", gated)
    monkeypatch.setattr(psutil, "cpu_freq", gated)
    host = read({})
    assert (host.cpu_clock_mhz, host.system_memory_mb > 0) == (None, True)
    jetson = read(NANO | {f"{THERMAL}/thermal_zone0/temp": 48_500})
    assert (jetson.temperature_c, jetson.power_w) == (48.5, 7.5)


def test_a_zone_that_gives_junk_or_nothing_is_passed_over(read, tmp_path):
    (tmp_path / THERMAL / "thermal_zone1/temp").mkdir(parents=True)
    (tmp_path / THERMAL / "thermal_zone2").mkdir()
    (tmp_path / THERMAL / "thermal_zone2/temp").write_bytes(b"\xff\xfe")
    assert read(NANO | {f"{THERMAL}/thermal_zone0/temp": 48_500}).temperature_c == 48.5
