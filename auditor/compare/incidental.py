"""Settings that differ between repeats of one experiment without making it another."""

import functools
import re

from auditor.patterns import lazy

_WORDS = lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_INCIDENTAL = lazy(
    r"""\b(?:seeds?|logging|logger|logs?dir|logfile|outdir|savedir|workdir|verbose|verbosity|tqdm
      |wandb|mlflow|comet|trackio|tensorboard|tb|neptune|clearml|slurm|rdzv|resume|restore
      |port|pid|host|hostname|timestamp|uuid|timeout|notes?|comment|description|tags?
      |threads|workers|elapsed|spent|took|runtime|throughput)\b
    | \b(?:out|output|outputs|log|logs|save|saving|work|working|result|results|cache|tmp|temp|run
      |exp|experiment|checkpoint|ckpt|dump|job|summary|project)
      \ (?:dir|directory|folder|path|root|file|prefix|suffix|name|id|number|index)\b
    | \b(?:log|print|save|display|checkpoint|ckpt|report)
      \ (?:every|interval|freq|frequency|steps?|strategy|level|total|to|period)\b
    | \b(?:local|global|node|process|distributed)\ (?:rank|index)\b | \bmaster\ addr
    | \b(?:dist|distributed)\ (?:url|init\ method)\b | \b(?:start|launch)\ time\b
    | \b(?:gpu|device)\ ids?\b | \bhub\ (?:model|token|strategy)\b
    | \b(?:project|experiment|output|save|trial|overwrite|date)$
    | ^(?:rank|gpu|id|run|log|out)$""",
    re.VERBOSE,
)


@functools.cache
def is_incidental(setting: str) -> bool:
    """True of seeds, output places, ids, ports, logging and saving. Takes a `config.*` key."""
    words = _WORDS.findall(setting.removeprefix("config."))
    return _INCIDENTAL.search(" ".join(words).lower()) is not None
