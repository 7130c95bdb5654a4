from setuptools import setup

setup(
    name="gated_package",
    version="0.1.0",
    packages=[],
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/gated_package"]),
        ("share/gated_package", ["package.xml"]),
    ],
    # colcon looks here to choose pytest.
    extras_require={"test": ["pytest"]},
)
