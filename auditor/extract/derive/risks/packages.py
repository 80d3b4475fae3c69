"""Packages that nobody could install again."""

from collections.abc import Iterator

from auditor.extract.derive.inputs import inferred
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.run import Run
from auditor.patterns import lazy

# A full listing holds hundreds of packages. Only these decide what is learnt.
_TRAINING = lazy(
    r"torch(vision|audio|-xla|tune|titan|ao)?|tensorflow.*|tf-nightly.*|keras.*|jax(lib)?|flax"
    r"|optax"
    r"|paddle.*|transformers|accelerate|datasets|diffusers|peft|trl|timm|deepspeed|bitsandbytes"
    r"|(pytorch-)?lightning|flash-attn|xformers|triton|megatron.*|nemo.*|fairseq|detectron2|vllm"
    r"|mm(cv.*|engine|det|seg.*)|ultralytics|unsloth|axolotl|colossalai|verl|numpy|scikit-learn"
    r"|xgboost|lightgbm|stable-baselines3|speechbrain|espnet"
)
# A bare `+1a2b3c4` is left out: OpenMMLab appends the working folder's commit to any release.
_UNRELEASED = lazy(r"dev|nightly|[+.]git|^0\.0\.0\b")
_VENDOR_TORCH = lazy(r"a0\+(?!git)[0-9a-f]{7}|[.+]nv\d")
_PREFIX = keys.PACKAGES.member("")


def derive(run: Run) -> Iterator[Claim]:
    facts = {key: fact.value for key, fact in run.facts.items() if key.startswith(_PREFIX)}
    if dirty := [key for key, value in facts.items() if key.endswith(".dirty") and value is True]:
        yield inferred(run, risk_keys.DIRTY_PACKAGES, [_package(key) for key in dirty], *dirty)
    # A vendor's container is rebuilt from its tag, whatever its packages call themselves.
    if _VENDOR_TORCH.search(str(run.value(keys.PACKAGES.member("torch")))):
        return
    unreleased: dict[str, tuple[str, str]] = {}
    for key, value in facts.items():
        name = _package(key)
        if key.endswith(".editable") and value is True and f"{_PREFIX}{name}.commit" not in facts:
            unreleased.setdefault(name, (key, f"{name} (from a checkout)"))
        elif key == _PREFIX + name and _is_unreleased(name, str(value)):
            unreleased[name] = (key, f"{name} {value}")
    if unreleased:
        inputs, words = zip(*unreleased.values(), strict=True)
        yield inferred(run, risk_keys.UNRELEASED, list(words), *inputs)


def _is_unreleased(name: str, version: str) -> bool:
    return bool(_TRAINING.fullmatch(name) and _UNRELEASED.search(version))


def _package(key: str) -> str:
    return key.removeprefix(_PREFIX).partition(".")[0]
