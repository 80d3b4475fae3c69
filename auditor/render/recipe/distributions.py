"""Which distribution to install for a library that comes in several, such as GPU and CPU ones."""

import re
from dataclasses import dataclass

from packaging.version import Version

from auditor.model import keys
from auditor.model.catalogue import capture_keys, risk_keys
from auditor.model.run import Run
from auditor.patterns import lazy

# The other distributions that provide a library, which prints the same name in each.
_OTHERS = {
    "paddlepaddle": r"paddlepaddle-\w+",
    "mmcv": r"mmcv-(?:full|lite)",
    "tensorflow": r"tensorflow-(?:gpu|cpu|macos|rocm)|tf-nightly.*",
    "opencv-python": r"opencv-.+",
    "onnxruntime": r"onnxruntime-gpu",
    "mxnet": r"mxnet-cu\w+",
}
# The index has only their source, which needs torch and a GPU's target in order to compile.
_EXTENSIONS = lazy(r"mmcv(?:-full)?|flash-attn|torch-(?:scatter|sparse|cluster|spline-conv)")


@dataclass(frozen=True)
class Choice:
    """`name` is None where nothing can be pinned, and `gap` is what the user has to settle."""

    name: str | None
    gap: str = ""


def choose(run: Run, name: str, version: Version, names: list[str]) -> Choice:
    choice = Choice(name)
    if name in _OTHERS and not _is_named_by_an_installer(run, name):
        if any(re.fullmatch(_OTHERS[name], other) for other in names if other != name):
            return Choice(None)
        choice = _by_device(run, name, version)
    return Choice(choice.name, choice.gap or _wheels(run, choice.name or "", version, names))


def _is_named_by_an_installer(run: Run, name: str) -> bool:
    """`mmcv==1.6.2` is a distribution, while `MMCV: 1.6.2` is what the library says of itself."""
    evidence = run.facts[keys.PACKAGES.member(name)].evidence
    listed = re.compile(rf"(?:^|[\]+:-] ){name}(?:==| +)\d| {name}-\d")
    return bool(run.value(capture_keys.CAPTURED)) or any(
        listed.search(each.text) for each in evidence
    )


def _by_device(run: Run, name: str, version: Version) -> Choice:
    device = run.value(keys.ACCELERATOR)
    if name == "mmcv" and version.major >= 1:
        has_operators = run.value(risk_keys.MMCV_OPERATORS)
        if has_operators is None:
            has_operators = version.major > 1 or device != "cpu"
        lite, full = ("mmcv", "mmcv-full") if version.major == 1 else ("mmcv-lite", "mmcv")
        return Choice(full if has_operators else lite)
    # From 2.1 on, TensorFlow's one distribution serves both.
    is_split = name in ("paddlepaddle", "onnxruntime") or (
        name == "tensorflow" and version.release < (2, 1)
    )
    if not (is_split or name == "mxnet") or device == "cpu":
        return Choice(name)
    if is_split and device == "cuda":
        return Choice(f"{name}-gpu")
    return Choice(None, f"{name} {version} has a build for each device. Add the one that fits.")


def _wheels(run: Run, name: str, version: Version, names: list[str]) -> str:
    cuda = run.value(keys.CUDA_RUNTIME)
    for_cuda = f" for CUDA {cuda}" if cuda else ""
    if name == "paddlepaddle-gpu" and (version.major >= 3 or version.is_postrelease):
        return f"{name} {version} is on Paddle's own index. Name it in PIP_EXTRA_INDEX_URL."
    if _EXTENSIONS.fullmatch(name) and (name != "mmcv" or version.major > 1):
        return f"{name} is built against torch. Name its wheels{for_cuda} in PIP_FIND_LINKS."
    has_plugin = any(other.startswith("jax-cuda") for other in names)
    if name == "jax" and run.value(keys.ACCELERATOR) == "cuda" and not has_plugin:
        return f"jax alone runs on the CPU. Add its extra{for_cuda or ' for CUDA'}."
    return ""
