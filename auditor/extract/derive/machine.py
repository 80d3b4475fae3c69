"""The GPU's generation, and what packages and variables imply."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from auditor.extract.derive.inputs import inferred, listed
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.reference import gpus
from auditor.model.run import Run
from auditor.syntax import versions

# The key that a fact's name implies, the parts of its version that count, and its weight.
_IMPLIED = (
    (r"packages\.nvidia-cuda-runtime(?:-cu\d+)?", keys.CUDA_RUNTIME, 2, 1),
    (r"packages\.(?:cudatoolkit|pytorch-cuda)", keys.CUDA_RUNTIME, 2, 0),
    (r"packages\.(?:nvidia-cudnn(?:-cu\d+)?|cudnn)", keys.CUDNN, 3, 1),
    (r"packages\.(?:nvidia-nccl(?:-cu\d+)?|nccl)", keys.NCCL, 3, 1),
    (r"packages\.cuda-nvcc", keys.CUDA_TOOLKIT, 2, 0),
    (r"env\.vars\.CUDA_VERSION", keys.CUDA_TOOLKIT, 2, 0),
    (r"env\.vars\.NCCL_VERSION", keys.NCCL, 3, 0),
)
_FRAMEWORKS = ("torch", "paddlepaddle", "jax", "tensorflow")
_VENDORS = {"AMD": "rocm", "Radeon": "rocm", "Instinct": "rocm", "Apple": "mps"}


def derive(run: Run) -> Iterator[Claim]:
    yield from _device(run)
    torch, runtime = keys.PACKAGES.member("torch"), run.value(keys.CUDA_RUNTIME)
    if build := re.search(r"\+(?:cu(\d{2,3})\b|rocm(\d+\.\d+))", str(run.value(torch))):
        runtime = versions.cuda_tag(build[1]) if build[1] else None
        found = (keys.CUDA_RUNTIME, runtime) if runtime else (keys.ROCM, build[2])
        yield replace(inferred(run, *found, torch), weight=3)
    yield from _libraries(run, f"-cu{str(runtime).partition('.')[0]}")
    yield from _unqualified_cuda(run, torch)
    yield from _checkouts(run)
    seen = [name for name in _FRAMEWORKS if keys.PACKAGES.member(name) in run.facts]
    if len(seen) == 1:
        yield inferred(run, keys.FRAMEWORK, seen[0], keys.PACKAGES.member(seen[0]))


def _checkouts(run: Run) -> Iterator[Claim]:
    """An editable install holds unless a later one replaced its version."""
    for name, _, version in (
        each.partition("=") for each in listed(run, risk_keys.EDITABLE_BUILDS)
    ):
        key = keys.PACKAGES.member(name)
        if run.value(key) == version:
            yield inferred(run, f"{key}.editable", True, risk_keys.EDITABLE_BUILDS, key)


def _libraries(run: Run, suffix_in_use: str) -> Iterator[Claim]:
    """Wheels for two CUDA generations are often installed side by side."""
    for name, fact in run.facts.items():
        if not name.startswith(("packages.", "env.vars.")) or not isinstance(fact.value, str):
            continue
        for pattern, key, parts, weight in _IMPLIED:
            if re.fullmatch(pattern, name) and (version := re.match(r"\d+(?:\.\d+)+", fact.value)):
                claim = inferred(run, key, ".".join(version[0].split(".")[:parts]), name)
                yield replace(claim, weight=weight + name.endswith(suffix_in_use))


def _device(run: Run) -> Iterator[Claim]:
    name, capability = run.value(keys.GPU_NAME), run.value(keys.GPU_CAPABILITY)
    cited = keys.GPU_CAPABILITY if capability else keys.GPU_NAME
    if not capability and name and (capability := gpus.capability_of(str(name))):
        yield inferred(run, keys.GPU_CAPABILITY, capability, keys.GPU_NAME)
    vendor = _VENDORS.get(str(name).partition(" ")[0])
    if capability and not vendor and (family := gpus.architecture_of(str(capability))):
        yield inferred(run, keys.GPU_ARCHITECTURE, family, cited)
    if name or capability:
        yield inferred(run, keys.ACCELERATOR, vendor or "cuda", cited)
    elif str(run.value(keys.PACKAGES.member("torch"))).endswith("+cpu"):
        yield inferred(run, keys.ACCELERATOR, "cpu", keys.PACKAGES.member("torch"))


def _unqualified_cuda(run: Run, torch: str) -> Iterator[Claim]:
    """A build script means its toolkit, and a PyTorch script `torch.version.cuda`."""
    version = run.value(keys.CUDA_UNQUALIFIED)
    if version and version != run.value(keys.CUDA_DRIVER_API):
        if run.value(torch):
            yield replace(
                inferred(run, keys.CUDA_RUNTIME, version, keys.CUDA_UNQUALIFIED), weight=-1
            )
        elif keys.NVCC_FLAGS in run.facts:
            yield inferred(run, keys.CUDA_TOOLKIT, version, keys.CUDA_UNQUALIFIED)
