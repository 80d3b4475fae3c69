"""The probe as one file, for a machine without `auditor`."""

import re
from importlib.resources import files

from auditor.capture import probe

# Each comes after those that it imports from.
_MODULES = (
    *("notes", "allowed", "repository", "gpus", "machine", "installed"),
    *("frameworks", "outlet", "program", "hooks", "seeds", "autocast", "watch"),
)
_OWN_IMPORT = re.compile(r"^from (?:\.\w+|__future__) import (?:\([^)]*\)|.*)\n", re.MULTILINE)


def probe_source() -> str:
    sources = ((files(probe) / f"{name}.py").read_text("utf-8") for name in _MODULES)
    return "\n\n".join(
        [
            f'"""{probe.__doc__}"""\n\nfrom __future__ import annotations\n',
            *(_OWN_IMPORT.sub("", source) for source in sources),
            'if __name__ == "__main__":\n    print_once()\n',
        ]
    )
