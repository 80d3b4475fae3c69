"""The switches of frameworks that the program has imported.

Each reader only looks: it imports nothing, starts no device and draws no random number.
"""

from __future__ import annotations

import os
import sys
from typing import Any, Callable

from .notes import attempt, known

# PyTorch draws a seed of 53 bits or more where it is given none, so a smaller one was chosen.
CHOSEN_SEEDS = 1 << 32
# On Linux, accelerators are reached through one of these.
_DEVICE_FILES = [
    f"/dev/{name}"
    for name in (
        "nvidiactl",
        "nvmap",
        "kfd",
        "dxg",
        "dri",
        "accel",
        "accel0",
        "vfio",
        "neuron0",
        "davinci_manager",
    )
]
_RANK_VARIABLES = (
    ("RANK", "WORLD_SIZE"),
    ("PADDLE_TRAINER_ID", "PADDLE_TRAINERS_NUM"),
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
    ("PMI_RANK", "PMI_SIZE"),
    ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"),
)


def loaded(name: str) -> Any:
    """A module whose import has finished, or None."""
    module = sys.modules.get(name)
    return None if getattr(getattr(module, "__spec__", None), "_initializing", False) else module


def _each(**readers: Callable[[], Any]) -> dict[str, Any]:
    """Releases differ in what they offer, so each value is tried alone."""
    return known({name: attempt(read) for name, read in readers.items()})


def _torch(torch: Any) -> dict[str, Any]:
    cudnn, matmul = torch.backends.cudnn, torch.backends.cuda.matmul
    cuda = torch.version.cuda
    return _each(
        version=lambda: str(torch.__version__),
        cuda=lambda: cuda,
        rocm=lambda: torch.version.hip,
        # `cudnn.version()` would query the devices, and so start CUDA.
        cudnn=lambda: cuda and _dotted(torch._C._cudnn.getRuntimeVersion()),
        nccl=lambda: cuda and _dotted(torch.cuda.nccl.version()[:3]),
        cxx11_abi=lambda: int(torch._C._GLIBCXX_USE_CXX11_ABI),
        accelerator=lambda: _torch_accelerator(torch),
        gpu=lambda: _torch_gpu(torch) if torch.cuda.is_initialized() else None,
        threads=torch.get_num_threads,
        switches=lambda: _each(
            deterministic_algorithms=lambda: torch.are_deterministic_algorithms_enabled(),
            deterministic_warn_only=lambda: torch.is_deterministic_algorithms_warn_only_enabled(),
            cudnn_deterministic=lambda: cudnn.deterministic,
            cudnn_benchmark=lambda: cudnn.benchmark,
            matmul_allow_tf32=lambda: _allows_tf32(matmul, matmul),
            cudnn_allow_tf32=lambda: _allows_tf32(getattr(cudnn, "conv", None), cudnn),
            default_dtype=lambda: str(torch.get_default_dtype()).rpartition(".")[2],
        ),
    )


def _allows_tf32(newer: Any, older: Any) -> bool:
    """From 2.9 on, the older switch may warn or raise when it is read."""
    precision = getattr(newer, "fp32_precision", None)
    return bool(older.allow_tf32) if precision is None else bool(precision == "tf32")


def _torch_accelerator(torch: Any) -> str | None:
    if torch.cuda.is_initialized():
        return "rocm" if torch.version.hip else "cuda"
    is_bare = sys.platform == "linux" and not any(map(os.path.exists, _DEVICE_FILES))
    return "cpu" if is_bare else None


def _torch_gpu(torch: Any) -> dict[str, Any]:
    device = torch.cuda.get_device_properties(_gpu_index(torch))
    return {"name": device.name, "capability": f"{device.major}.{device.minor}"}


def _gpu_index(torch: Any) -> int:
    return int(int(os.getenv("LOCAL_RANK", "0")) % torch.cuda.device_count())


def own_cuda_seed() -> dict[str, list[int]]:
    """The GPU's seed, if one was chosen for it apart from the CPU's."""
    torch = loaded("torch")
    if not torch or not torch.cuda.is_initialized():
        return {}
    seed = torch.cuda.default_generators[_gpu_index(torch)].initial_seed()
    return {"torch.cuda": [seed]} if seed < CHOSEN_SEEDS and seed != torch.initial_seed() else {}


def _tensorflow(tf: Any) -> dict[str, Any]:
    build = attempt(lambda: tf.sysconfig.get_build_info()) or {}
    return _each(
        version=lambda: tf.__version__,
        cuda=lambda: build["cuda_version"],
        seeds=lambda: _listed(sys.modules["tensorflow.python.eager.context"]._context._seed),
        switches=lambda: _each(
            op_determinism=lambda: loaded(
                "tensorflow.python.util._pywrap_determinism"
            ).is_enabled(),
            allow_tf32=lambda: tf.config.experimental.tensor_float_32_execution_enabled(),
        ),
    )


def _jax(jax: Any) -> dict[str, Any]:
    return _each(
        version=lambda: jax.__version__,
        switches=lambda: _each(
            jax_enable_x64=lambda: jax.config.jax_enable_x64,
            jax_threefry_partitionable=lambda: jax.config.jax_threefry_partitionable,
            jax_default_prng_impl=lambda: jax.config.jax_default_prng_impl,
            jax_default_matmul_precision=lambda: jax.config.jax_default_matmul_precision,
        ),
    )


def _paddle(paddle: Any) -> dict[str, Any]:
    def built_with(version: object) -> object:
        return version if str(version)[0] in "123456789" else None  # else it is "False" or "0"

    return _each(
        version=lambda: paddle.__version__,
        cuda=lambda: built_with(paddle.version.cuda()),
        cudnn=lambda: built_with(paddle.version.cudnn()),
    )


def _dotted(parts: Any) -> str:
    return ".".join(map(str, parts))


def _listed(value: Any) -> list[Any]:
    return [] if value is None else [int(value)]


FRAMEWORKS = {"torch": _torch, "paddle": _paddle, "jax": _jax, "tensorflow": _tensorflow}


def framework_states() -> dict[str, Any]:
    return known(
        {name: attempt(read, loaded(name)) for name, read in FRAMEWORKS.items() if loaded(name)}
    )


def rank_in_group() -> tuple[int, int] | None:
    """This process's rank and the world's size, once it has joined a process group."""
    distributed = loaded("torch.distributed")
    if distributed and distributed.is_available() and distributed.is_initialized():
        return distributed.get_rank(), distributed.get_world_size()
    return None


def rank_by_launcher() -> tuple[int, int] | None:
    for names in _RANK_VARIABLES:
        rank, size = (os.getenv(name, "") for name in names)
        if rank.isdecimal() and size.isdecimal():
            return int(rank), int(size)
    return None
