"""Whether compiled code, toolkit, driver and GPU fit together."""

import re
from collections.abc import Iterator

from auditor.extract.derive.inputs import inferred, listed
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.fact import Value
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.syntax.compiler_flags import has_unnamed_targets

Version = tuple[int, ...]
_BUILD_KEYS = (keys.BUILD_ARCH, keys.BUILD_PTX, keys.NVCC_FLAGS, keys.CXX_FLAGS)
# Extensions of flash-attn, DeepSpeed, Apex and Megatron, whose flags users do not choose.
_LIBRARY_EXTENSION = lazy(
    r"flash_attn.*|(fused|cpu)_(adam|lamb|lion|adagrad|layer_?norm|dense|mix_prec).*|utils|async_io"
    r"|scaled_.*softmax.*|(stochastic_)?transformer(_inference|_engine.*)?|quantizer|amp_C"
)
# From CUDA 11 on, one driver runs a whole major version.
_LEAST_DRIVER: dict[Version, Version] = {
    (9, 0): (384, 81),
    (9, 1): (390, 46),
    (9, 2): (396, 26),
    (10, 0): (410, 48),
    (10, 1): (418, 39),
    (10, 2): (440, 33),
    (11,): (450, 80),
    (12,): (525,),
    (13,): (580,),
}
_FIRST_TOOLKIT: dict[Version, Version] = {
    (6, 0): (8, 0),
    (6, 1): (8, 0),
    (7, 0): (9, 0),
    (7, 5): (10, 0),
    (8, 0): (11, 0),
    (8, 6): (11, 1),
    (8, 9): (11, 8),
    (9, 0): (11, 8),
    (10, 0): (12, 8),
    (10, 3): (12, 9),
    (12, 0): (12, 8),
    (12, 1): (12, 9),
}
# Whether a Jetson runs the binaries of a desktop GPU depends on its software's release.
_JETSONS = ((5, 3), (6, 2), (7, 2), (8, 7), (10, 1))
_THOR = {(10, 1), (11, 0)}  # CUDA 13 renumbered it


def derive(run: Run) -> Iterator[Claim]:
    yield from _build_only(run)
    yield from _own_extensions(run)
    yield from _gpu_code(run)
    yield from _toolkit_gap(run)
    yield from _toolkit_needed(run)
    yield from _driver(run)


def _build_only(run: Run) -> Iterator[Claim]:
    built = [key for key in _BUILD_KEYS if key in run.facts]
    if run.value(keys.CAUSE) == "build" or run.value(keys.SCRIPT) == "setup.py":
        built += [keys.CAUSE, keys.SCRIPT]
    trains = any(key.startswith(("train.", "model.", "data.")) for key in run.facts)
    if built and not trains and not run.series:
        yield inferred(run, risk_keys.BUILD_ONLY, True, *built)


def _own_extensions(run: Run) -> Iterator[Claim]:
    for built, key in (
        (keys.BUILD_EXTENSIONS, risk_keys.OWN_EXTENSIONS),
        (risk_keys.FAST_MATH_BUILDS, risk_keys.OWN_FAST_MATH_BUILDS),
    ):
        if names := listed(run, built):
            own = [name for name in names if not _LIBRARY_EXTENSION.fullmatch(name)]
            yield inferred(run, key, own, built)


def _gpu_code(run: Run) -> Iterator[Claim]:
    gpu = _version(run.value(keys.GPU_CAPABILITY))
    binaries, ptx = listed(run, keys.BUILD_ARCH), listed(run, keys.BUILD_PTX)
    fits = [_fits(target, gpu, portable=False) for target in binaries]
    compiles = [_fits(target, gpu, portable=True) for target in ptx]
    is_known = None not in (*fits, *compiles) and not has_unnamed_targets(
        listed(run, keys.NVCC_FLAGS)
    )
    if len(gpu) == 2 and (any(fits) or (is_known and (fits or compiles))):
        kind = "binary" if any(fits) else "ptx" if any(compiles) else "none"
        inputs = (keys.BUILD_ARCH, keys.BUILD_PTX, keys.GPU_CAPABILITY)
        yield inferred(run, risk_keys.GPU_CODE, kind, *inputs)


def _fits(target: str, gpu: Version, *, portable: bool) -> bool | None:
    """PTX is portable to later majors, unless `a` ties it to one GPU or `f` to one family."""
    if not (match := re.fullmatch(r"(?:sm|compute)_(\d{1,2})(\d)([af]?)", target)):
        return None
    built = (int(match[1]), int(match[2]))
    is_same = built == gpu or {built, gpu} == _THOR
    if is_same or match[3] == "a":
        return is_same
    if not portable and built[:1] == gpu[:1] and built < gpu and gpu in _JETSONS:
        return None
    return built <= gpu and (built[:1] == gpu[:1] or (portable and not match[3]))


def _toolkit_gap(run: Run) -> Iterator[Claim]:
    inputs: tuple[str, ...] = (risk_keys.TOOLKIT_CHECK,)
    versions = [_version(text) for text in listed(run, risk_keys.TOOLKIT_CHECK)]
    if not versions and any(key in run.facts for key in (keys.NVCC_FLAGS, keys.BUILD_ARCH)):
        inputs = (keys.CUDA_TOOLKIT, keys.CUDA_RUNTIME)
        versions = [_version(run.value(key)) for key in inputs]
    if len(versions) == 2 and all(versions):
        toolkit, runtime = versions
        gap = "major" if toolkit[0] != runtime[0] else "minor" if toolkit != runtime else "none"
        yield inferred(run, risk_keys.TOOLKIT_GAP, gap, *inputs)


def _toolkit_needed(run: Run) -> Iterator[Claim]:
    """An old nvcc on the path does no harm to a run that compiles nothing."""
    toolkit = _version(run.value(keys.CUDA_TOOLKIT))
    first = _FIRST_TOOLKIT.get(_version(run.value(keys.GPU_CAPABILITY)))
    builds = any(key in run.facts for key in (*_BUILD_KEYS, keys.BUILD_EXTENSIONS))
    builds = builds or run.value(keys.CAUSE) == "build" or run.value(keys.SCRIPT) == "setup.py"
    if toolkit and first:
        needed = ".".join(map(str, first)) if builds and toolkit < first else "no"
        yield inferred(
            run, risk_keys.TOOLKIT_NEEDED, needed, keys.CUDA_TOOLKIT, keys.GPU_CAPABILITY
        )


def _driver(run: Run) -> Iterator[Claim]:
    runtime = _version(run.value(keys.CUDA_RUNTIME))
    family = runtime[:1] if runtime >= (11,) else runtime
    for key, least in ((keys.CUDA_DRIVER_API, family), (keys.DRIVER, _LEAST_DRIVER.get(family))):
        if least and (actual := _version(run.value(key))):
            yield inferred(run, risk_keys.DRIVER_SUFFICES, actual >= least, key, keys.CUDA_RUNTIME)
            return


def _version(value: Value) -> Version:
    match = re.match(r"(\d{1,4})\.(\d{1,4})", value) if isinstance(value, str) else None
    return (int(match[1]), int(match[2])) if match else ()
