"""What kind of thing a changed input is, judged by its key and its two values."""

import re
from enum import Enum, auto

from auditor.compare.incidental import is_incidental
from auditor.model import keys
from auditor.model.conclusions.comparison import Impact
from auditor.model.fact import Value
from auditor.patterns import lazy


class ChangeKind(Enum):
    SEED = auto()
    HYPERPARAMETER = auto()
    SETTING = auto()
    DATA = auto()
    CODE = auto()
    RESUME = auto()
    WARNING = auto()
    LOCATION = auto()
    PRECISION = auto()
    SPLIT = auto()
    HARDWARE = auto()
    THREADS = auto()
    KERNELS = auto()
    LIBRARY = auto()
    SURROUNDINGS = auto()
    INCIDENTAL = auto()

    @property
    def impact(self) -> Impact:
        if self is ChangeKind.INCIDENTAL:
            return Impact.NONE
        return Impact.RESULTS if self.value <= ChangeKind.LOCATION.value else Impact.NUMERICS


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b")


_BY_KEY: dict[str, ChangeKind] = {
    keys.SEED: ChangeKind.SEED,
    keys.PRECISION: ChangeKind.PRECISION,
    keys.THREADS: ChangeKind.THREADS,
    keys.SCRIPT: ChangeKind.CODE,
    keys.MODULE: ChangeKind.CODE,
    keys.WORLD_SIZE: ChangeKind.HYPERPARAMETER,
    keys.DATA_PARALLEL: ChangeKind.HYPERPARAMETER,
    keys.NODES: ChangeKind.HARDWARE,
    keys.LAUNCHER: ChangeKind.SURROUNDINGS,
    keys.CPU: ChangeKind.HARDWARE,
    keys.ACCELERATOR: ChangeKind.HARDWARE,
    keys.OS: ChangeKind.SURROUNDINGS,
    keys.PYTHON: ChangeKind.SURROUNDINGS,
    keys.STEPS_PER_EPOCH: ChangeKind.DATA,
    "launch.folder": ChangeKind.INCIDENTAL,
    "env.cpu_count": ChangeKind.SURROUNDINGS,
    "env.container": ChangeKind.SURROUNDINGS,
}
_BY_PREFIX = {
    "train.": ChangeKind.HYPERPARAMETER,
    "model.": ChangeKind.HYPERPARAMETER,
    "data.": ChangeKind.DATA,
    "code.": ChangeKind.CODE,
    "build.": ChangeKind.KERNELS,
    "env.gpu.": ChangeKind.HARDWARE,
    "env.": ChangeKind.LIBRARY,
}
_WORDS = lazy(r"[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])\d*")
_SEED = _any_of("seeds? random_state pythonhashseed manualseed")
_RESUME = _any_of("resumed? restore ckpt_path start_(?:epoch|step|iter)")
_INPUT = _any_of(
    "data datasets? datadir dataroot corpus train_file validation_file model_name pretrained init"
    " load weights tokenizer vocab config cfg teacher model_path model$"
)
_OUTPUT = _any_of(
    "out outputs? logs? saved? results? cache tmp temp runs? exps? experiments? checkpoints? ckpts?"
    " snapshots? dump vis visualization plots? figures? samples? summary work cwd states?"
)
_BOOKKEEPING = _any_of(
    "(?:eval|val|valid|validation|test)_(?:every|interval|freq|frequency|steps|strategy|period)"
    " ^(?:save|log|print|ckpt|checkpoint|checkpointing|eval)_(?:epochs?|iters?|steps?|n)$"
    " check_val val_check progress refresh elapsed duration runtime throughput eta now uid"
    " (?:total|end|train|training|wall|current)_time created started keep_(?:last|checkpoints?)"
    " save_(?:top|last|only|on|safetensors) pin_memory prefetch persistent_workers push_to_hub"
    " (?:free|available|used)_mem(?:ory)? user(?:name)? addr address ip url uri endpoint"
    " tracker quiet debug_dir profiler? logdir ppid jobid nodelist visible_devices v_num"
)
_NUMERICS = {
    ChangeKind.PRECISION: _any_of("b?fp?16 fp8 tf32 amp autocast dtype precision half"),
    ChangeKind.THREADS: _any_of("n?threads"),
    ChangeKind.KERNELS: _any_of(
        "deterministic determinism cudnn cublas benchmark compile inductor fused foreach flash"
        " attn_implementation sdpa? xformers liger backend onednn xla_flags nccl_(?:algo|proto)"
        " (?:gradient|activation)_checkpointing zero_stage bucket mkl_cbwr"
        " eval_batch_size"
    ),
    ChangeKind.HARDWARE: _any_of("device$ accelerator$ use_cpu no_cuda use_cuda"),
}
_HYPERPARAMETER = _any_of(
    r"lr learning_rate momentum decay wd dropout warmup betas?\d? eps epsilon clip grad_norm batch"
    " batchsize accum accumulation epochs? max_steps optim optimizer scheduler schedule smoothing"
    " layers hidden gamma alpha temperature seq_len(?:gth)? lora"
)
_NUMERIC_PACKAGE = lazy(
    r"torch|jax|tensorflow|keras|paddle|numpy|scipy|scikit|transformer|accelerate|lightning|triton"
    r"|deepspeed|megatron|nvidia-(?!ml)|cuda|cudnn|nccl|flash|xformers|apex|bitsandbytes|peft|trl"
    r"|timm|flax|optax|tokenizers|datasets|mkl|blas|xgboost|lightgbm|pillow|opencv|vllm|unsloth"
)
_TOOL_PACKAGE = lazy(
    r"(?:pip|setuptools|wheel|uv|tqdm|rich|wandb|mlflow|tensorboard|comet|neptune|clearml|sentry"
    r"|certifi|urllib3|requests|idna|charset|pytest|ruff|black|mypy|matplotlib|packaging|psutil"
    r"|filelock|platformdirs|typing|pytz|tzdata|boto|gitpython|ipy|jupyter|notebook)"
)
_STAMP = lazy(
    r"\d{4}-?\d\d-?\d\d[-_T ]?\d\d|\d\d:\d\d:\d\d|\b[\da-f]{8}-[\da-f]{4}-|^\d+\.\d+ ?m?s$"
)
_FOLDERS = lazy(r"[\\/]+")


def kind_of(key: str, old: Value, new: Value) -> ChangeKind:
    if key.startswith("packages."):
        return _package(key.removeprefix("packages."))
    if key.startswith("env.vars."):
        return _variable(words_of(key.removeprefix("env.vars.")), old, new)
    if key.startswith("config."):
        return _setting(key, old, new)
    if key in (keys.MODEL_NAME, keys.DATASET) and _has_moved(old, new):
        return ChangeKind.INCIDENTAL
    by_prefix = (kind for prefix, kind in _BY_PREFIX.items() if key.startswith(prefix))
    return _BY_KEY.get(key) or next(by_prefix, ChangeKind.SETTING)


def words_of(name: str) -> str:
    return " ".join(_WORDS.findall(name)).lower()


def _setting(key: str, old: Value, new: Value) -> ChangeKind:
    name, last = words_of(key.removeprefix("config.")), words_of(key.rpartition(".")[2])
    if _SEED.search(last) and not _are_paths(old, new):
        return ChangeKind.SEED
    if _RESUME.search(last) and "wandb" not in name:
        return ChangeKind.RESUME
    if re.search(r"\b(?:n?threads|workers)\b", last):
        return ChangeKind.THREADS if "threads" in last else ChangeKind.KERNELS
    is_loaded = re.search(r"\b(?:pretrained|load|teacher)\b", last) and _are_paths(old, new)
    is_size = (last == "rank" or last.endswith("output")) and _are_sizes(old, new)
    if (is_incidental(key) and not is_loaded and not is_size) or _BOOKKEEPING.search(last):
        return ChangeKind.INCIDENTAL
    if _are_paths(old, new):
        # Unless its name or a stamp shows that a path is written to, the run may read it.
        is_output = _OUTPUT.search(name) or all(_STAMP.search(str(path)) for path in (old, new))
        is_input = _INPUT.search(name) or not is_output
        return (
            ChangeKind.LOCATION if is_input and not _has_moved(old, new) else ChangeKind.INCIDENTAL
        )
    if all(isinstance(value, str) and _STAMP.search(value) for value in (old, new)):
        return ChangeKind.INCIDENTAL
    if numeric := _numeric(last) or _numeric(" ".join(name.split()[-2:])):
        return numeric
    return ChangeKind.HYPERPARAMETER if _HYPERPARAMETER.search(last) else ChangeKind.SETTING


def _variable(name: str, old: Value, new: Value) -> ChangeKind:
    """Most of an environment is the scheduler's and the shell's, so only known words count."""
    is_path = _are_paths(*(value for value in (old, new) if value is not None))
    if is_path or name.startswith(("slurm", "pbs", "wandb", "ssh")):
        return ChangeKind.INCIDENTAL
    if _SEED.search(name):
        return ChangeKind.SEED
    if numeric := _numeric(name):
        return numeric
    return ChangeKind.HYPERPARAMETER if _HYPERPARAMETER.search(name) else ChangeKind.INCIDENTAL


def _package(name: str) -> ChangeKind:
    if name.endswith((".commit", ".dirty")):
        return ChangeKind.CODE
    if _TOOL_PACKAGE.match(name) or name.endswith(".editable"):
        return ChangeKind.INCIDENTAL
    return ChangeKind.LIBRARY if _NUMERIC_PACKAGE.search(name) else ChangeKind.SURROUNDINGS


def _numeric(words: str) -> ChangeKind | None:
    return next((kind for kind, pattern in _NUMERICS.items() if pattern.search(words)), None)


def _are_sizes(*values: Value) -> bool:
    return all(isinstance(value, int) and value > 1 for value in values)


def _are_paths(*values: Value) -> bool:
    return all(isinstance(value, str) and _FOLDERS.search(value) for value in values)


def _has_moved(old: Value, new: Value) -> bool:
    """The same file or folder under another root, as on another machine or in another job."""
    if not (isinstance(old, str) and isinstance(new, str)):
        return False
    one, other = (_FOLDERS.split(path.rstrip("\\/")) for path in (old, new))
    is_rooted = any(re.match(r"[\\/~.]|[A-Za-z]+:", path) for path in (old, new))
    is_split = re.fullmatch(r"(?:train|val|valid|test|dev|model|config)\b.*", one[-1])
    depth = 2 if is_split and not one[-1].startswith("config") else 1
    return one[-depth:] == other[-depth:] and (is_rooted or depth > 1 or bool(is_split))
