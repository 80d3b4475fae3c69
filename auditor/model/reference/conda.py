"""Which of conda's packages pip serves too, and under which name."""

import re

from auditor.patterns import lazy

_RENAMED = {
    "brotli-python": "brotli",
    "dask-core": "dask",
    "matplotlib-base": "matplotlib",
    "msgpack-python": "msgpack",
    "py-opencv": "opencv-python",
    "py-xgboost": "xgboost",
    "pyg": "torch-geometric",
    "pyqt": "pyqt5",
    "pytables": "tables",
    "python-fastjsonschema": "fastjsonschema",
    "python-flatbuffers": "flatbuffers",
    "python-graphviz": "graphviz",
    "python-lmdb": "lmdb",
    "python-tzdata": "tzdata",
    "python-xxhash": "xxhash",
    "pytorch-cluster": "torch-cluster",
    "pytorch-scatter": "torch-scatter",
    "pytorch-sparse": "torch-sparse",
    "pytorch-spline-conv": "torch-spline-conv",
    "torchtriton": "triton",
}
# Conda's own tools and the parts that it splits off, some of which `pip freeze` lists as well.
_ONLY_CONDAS = lazy(
    r"(?:ana)?conda(?:-.+)?|(?:lib)?mamba(?:py)?|menuinst|navigator-updater"
    r"|mkl-(?:fft|random|service)|jsonschema-with-.+"
    r"|(?:numpy|tensorflow|seaborn|geopandas)-base|pytorch-(?:mutex|cuda|gpu|cpu)|cpuonly"
    r"|cudatoolkit(?:-dev)?|cudnn|nccl|py-xgboost-[cg]pu|python-abi|pybind11-abi|ruamel-yaml-conda"
)


def is_only_condas(name: str) -> bool:
    return bool(_ONLY_CONDAS.fullmatch(name))


def index_name(name: str, build: str) -> str | None:
    """A build such as `py39h14f4228_0`, `pyhd8ed1ab_0` or `pypi_0` marks a Python package."""
    if build in ("pypi_0", "<pip>", "dev_0"):
        return name
    name = re.sub(r"[_.]", "-", name.lower())
    return _RENAMED.get(name, name) if "py" in build and not is_only_condas(name) else None
