import re
from pathlib import Path

from setuptools import find_packages, setup

HERE = Path(__file__).parent
NAME = "robot_eval"
VERSION = re.findall(r'__version__ = "(.+)"', (HERE / NAME / "__init__.py").read_text())[0]


def files(pattern):
    return sorted(str(path.relative_to(HERE)) for path in HERE.glob(pattern))


setup(
    name=NAME,
    version=VERSION,
    description="Evaluates a robot's language assistant on the robot itself",
    license="Apache-2.0",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={
        NAME: [
            "py.typed",
            "*/*.yaml",
            "commands/site/*.yaml",
            "reference/*/*",
            "*/*.safetensors",
            "starter/*.*",
            "starter/*/*.md",
        ],
        f"{NAME}.report.page": ["assets/*", "templates/*"],
    },
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        (f"share/{NAME}/config", files("config/*.yaml")),
        (f"share/{NAME}/launch", files("launch/*.launch.py")),
    ],
    # The floors admit JetPack 6: Python 3.10, numpy 1 and NVIDIA's builds of torch. ONNX Runtime
    # is an extra, so that no install replaces NVIDIA's build of it.
    install_requires=[
        "beautifulsoup4>=4.13",
        "bm25s>=0.2.6",
        "docutils>=0.22",
        "httpx>=0.27",
        "huggingface_hub>=0.34",
        "jinja2>=3.1",
        "llguidance>=1.3",
        "lxml>=4.8",
        "mammoth>=1.11",
        "markdown-it-py>=3",
        "markdownify>=1.2",
        "ml_dtypes>=0.5",
        "numpy>=1.24",
        "nvidia-ml-py>=12",
        "onnx>=1.17",
        "openpyxl>=3.1,<4",
        "packaging>=21",
        "paho-mqtt>=2",
        "peft>=0.17",
        "pint>=0.24",
        "prompt_toolkit>=3",
        "psutil>=5.9",
        "pydantic>=2.7",
        "pypdfium2>=5",
        "PyStemmer>=2.2",
        "PyYAML>=5.4",
        "rapidfuzz>=3",
        "rich>=13",
        "rosbags>=0.10.11",
        "safetensors>=0.5",
        "scipy>=1.10",
        "soupsieve>=2.3",
        "text2num>=3",
        "tinycss2>=1.3",
        "tokenizers>=0.22",
        "torch>=2.4",
        "transformers>=4.56",
        "typer>=0.15",
        # Python 3.10 is JetPack 6's. Its torch is built for numpy 1 and is too old for later
        # releases of transformers, which also cannot import Ubuntu 22.04's Pillow.
        "numpy<2; python_version < '3.11'",
        "pillow>=10.0.1; python_version < '3.11'",
        "transformers<5.10; python_version < '3.11'",
    ],
    extras_require={
        "cpu": ["onnxruntime>=1.22"],
        "gpu": ["onnxruntime-gpu[cuda,cudnn]>=1.22"],
        "ros": [
            "ros-jazzy-rclpy[fastrtps]",
            "ros-jazzy-diagnostic-msgs",
            "ros-jazzy-std-msgs",
            "ros-jazzy-std-srvs",
        ],
        # colcon looks here to choose pytest. With tests_require it would run nothing, and pass.
        "test": [
            "pytest",
            "pytest-xdist>=3.8",
            "gguf",
            "hypothesis",
            "import-linter",
            "jsonschema",
            "mypy",
            "ruff",
            "types-docutils",
            "types-openpyxl",
            "types-psutil",
            "types-PyYAML",
        ],
    },
    entry_points={
        "console_scripts": [
            "robot-eval = robot_eval.cli.main:main",
            "robot-eval-node = robot_eval.nodes.__main__:main",
        ]
    },
)
