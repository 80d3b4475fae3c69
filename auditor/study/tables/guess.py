"""The rows, columns and metrics of a table whose author named none."""

from msgspec import structs

from auditor.errors import AuditorError
from auditor.model import keys
from auditor.model.conclusions.table import TableOptions
from auditor.patterns import lazy
from auditor.study import paths as naming
from auditor.study.collection import LOG_NAME, Collection
from auditor.study.groups import fewest_that_tell_apart
from auditor.study.values import reported, usual_first

_METRICS = 4
_COLUMNS = 8
_LONG_LABEL, _LONGEST_LABEL = 24, 60
# `dataset_name` and `env_id` name the data, while `data_aug` and `num_envs` are choices of method.
_OF_THE_DATA = lazy(
    r"(?i)(?:data(?:sets?)?|tasks?|bench(?:marks?)?|corpus|env(?:ironment)?)"
    r"(?:[._-]?(?:name|id|path|dir|root))?$"
)


def is_of_the_data(field: str) -> bool:
    return bool(_OF_THE_DATA.search(field))


def completed(options: TableOptions, collection: Collection) -> TableOptions:
    if not options.rows:
        options = _with_axes(options, collection)
    if options.metric:
        return options
    counted = [group.counted[-1] for group in collection.study.groups if group.counted]
    usual, _ = usual_first([reported(collection.runs[index]) for index in counted])
    if not usual:
        raise AuditorError("no run finished with a result; `auditor audit` says why of each")
    return structs.replace(options, metric=tuple(usual[: 1 if options.columns else _METRICS]))


def telling_fields(collection: Collection, runs: list[int]) -> dict[str, list[str]]:
    """The fields in which these runs differ, with their values: the path's first."""
    own = [name for name in collection.path_fields[0] if not naming.counts_repeats(name)]
    if any(map(collection.splits_repeats, own)):  # such as a whole file name, with its seed
        own = [LOG_NAME]
    columns: dict[str, list[str]] = {}
    places = [keys.RUN] * any(keys.RUN in collection.runs[index].facts for index in runs)
    for key in (*own, *collection.study.varying, *places):
        if key == keys.RUN and _parts(columns) == len(runs):
            break
        column = collection.column(key)
        name = key.removeprefix("config.")
        if len({column[index] for index in runs}) > 1:
            columns[name if collection.key_of(name) == key else key] = [column[i] for i in runs]
    return columns


def _with_axes(options: TableOptions, collection: Collection) -> TableOptions:
    """Settings, if a few part the groups. Else the fields of the paths come first."""
    leaders = [group.runs[0] for group in collection.study.groups if group.counted]

    def axes() -> tuple[dict[str, list[str]], list[str]]:
        fields = telling_fields(collection, leaders)
        short = {k: c for k, c in fields.items() if max(map(len, c)) <= _LONGEST_LABEL}
        given = {name: [collection.column(name)[i] for i in leaders] for name in options.columns}
        return fields, _in_order(given, short if _parts(short) == _parts(fields) else fields)

    fields, chosen = axes()
    is_wordy = any(len(text) > _LONG_LABEL for name in chosen for text in fields.get(name, ()))
    if _parts(fields) < len(leaders) or len(chosen) > 3 or len(fields) > 6 or is_wordy:
        options = structs.replace(options, path=options.path or collection.learn_fields())
        fields, chosen = axes()
        if LOG_NAME in fields and not collection.pattern:
            options = structs.replace(options, path=None)
    chosen = [name for name in chosen if name not in options.columns]
    if options.columns or len(chosen) < 2:
        return structs.replace(options, rows=tuple(chosen))

    def fills_a_grid(name: str) -> bool:
        across, down = len(set(fields[name])), _parts({k: fields[k] for k in chosen if k != name})
        return across <= _COLUMNS and across * down <= 1.5 * len(leaders)

    grids = [name for name in chosen if fills_a_grid(name)]
    across = ([name for name in grids if is_of_the_data(name)] or grids)[-1:]
    down = [name for name in chosen if name not in across]
    return structs.replace(options, rows=tuple(down), columns=tuple(across))


def _parts(fields: dict[str, list[str]]) -> int:
    return len(set(zip(*fields.values(), strict=True))) or 1


def _in_order(given: dict[str, list[str]], fields: dict[str, list[str]]) -> list[str]:
    """Each field that parts more than those before it. Of many, only the fewest that do."""
    kept = dict(given)
    for name, column in fields.items():
        if _parts(kept | {name: column}) > _parts(kept):
            kept[name] = column
    return list(kept) if len(kept) <= 3 or given else fewest_that_tell_apart(kept)
