"""Models and data sets that are named by a hub id, with no commit."""

import re
from collections.abc import Iterator

from auditor.extract.derive.inputs import inferred, listed, settings
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.run import Run
from auditor.patterns import lazy

_OWNED_ID = lazy(r"([A-Za-z0-9][\w-]{1,95})/([A-Za-z0-9][\w.-]{1,95})")
# The hub's oldest models have no owner.
_BARE_ID = lazy(
    r"(distil)?gpt2(-\w+)?|(distil|al|camem)?bert-(base|x*large)[\w-]*"
    r"|(distil|xlm-)?roberta-(base|large)[\w-]*|t5-(small|base|large|3b|11b)|xlnet-[\w-]+"
)
# An id and a relative path look alike, so these words give a path away.
_FOLDER = lazy(
    r"(.*[_-])?(data(sets?)?|models?|outputs?|out|checkpoints?|ckpts?|runs?|results?|logs?|weights"
    r"|saved?s?|pretrain(ed)?|cache|tmp|exps?|experiments?|configs?|work_dirs?|inputs?|local)",
    re.IGNORECASE,
)
_FILE = lazy(
    r".*\.(pth?|bin|ckpt|safetensors|pdparams|h5|pkl|npz|onnx|py|ya?ml|jsonl?|[ct]sv|txt|parquet"
    r"|gz)"
    r"|checkpoint.*"
)
_MODEL_SETTINGS = r"(pretrained_)?model_name_or_path|base_model(_name_or_path)?|model_id"
_DATA_SETTINGS = r"dataset_(name|id)"


def derive(run: Run) -> Iterator[Claim]:
    seen = listed(run, risk_keys.SNAPSHOTS)
    named = {
        r"(base_|model_)?revision": [keys.MODEL_NAME, *settings(run, _MODEL_SETTINGS)],
        r"data(set)?_revision": [keys.DATASET, *settings(run, _DATA_SETTINGS)],
    }
    ids = {
        key: str(run.value(key)) for names in named.values() for key in names if key in run.facts
    }
    unpinned: dict[str, str] = {}
    for revision, names in named.items():
        if not any(_is_commit(str(value)) for value in settings(run, revision).values()):
            for key in names:
                if key in ids and _is_hub_id(ids[key]) and ids[key] not in seen:
                    unpinned.setdefault(ids[key], key)
    if ids:
        yield inferred(run, risk_keys.UNPINNED, list(unpinned), *(unpinned.values() or ids))


def _is_commit(revision: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{7,40}", revision))


def _is_hub_id(name: str) -> bool:
    if match := _OWNED_ID.fullmatch(name):
        return not _FOLDER.fullmatch(match[1]) and not _FILE.fullmatch(match[2])
    return bool(_BARE_ID.fullmatch(name))
