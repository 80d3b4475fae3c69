"""Pinned requirements. A line that pip could not install as it stands is a gap."""

import re

from packaging.version import InvalidVersion, Version

from auditor.model import keys
from auditor.model.catalogue import capture_keys, risk_keys
from auditor.model.reference import conda
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.secrets import redact
from auditor.render.recipe.distributions import choose
from auditor.render.recipe.sheet import RecipeSheet
from auditor.render.text.wording import count, listing

_NAME = lazy(r"[A-Za-z0-9](?:[A-Za-z0-9_-]*[A-Za-z0-9])?")
_REPOSITORY = lazy(r"(?:https|ssh)://(?:git@)?[A-Za-z0-9._~:/-]+")
_OF_PYTORCH = lazy(r"cpu|cu\d+|rocm[\d.]+|xpu")
# A distribution of Linux installs these with its own tools.
_OF_THE_SYSTEM = lazy(
    r"python-apt|python-debian|dbus-python|pygobject|distro-info|command-not-found|cloud-init|ufw"
    r"|unattended-upgrades|ubuntu-[\w-]+|systemd-python|language-selector|pkg-resources"
)
_OF_WINDOWS = ("pywin32", "pywinpty", "pypiwin32", "windows-curses", "triton-windows")
_FEWEST_IN_A_LISTING = 20


def requirements(run: Run) -> RecipeSheet:
    sheet = RecipeSheet("requirements.txt")
    sheet.comment(f"The packages of {run.name}.")
    prefix = keys.PACKAGES.member("")
    members = (key.removeprefix(prefix) for key in run.facts if key.startswith(prefix))
    names = sorted({member.partition(".")[0] for member in members})
    named = [name for name in names if _NAME.fullmatch(name)]
    foreign = [name for name in named if _is_not_pips(run, name)]
    unknown = [name for name in named if name not in foreign and not _pin(run, name, names, sheet)]
    if foreign:
        sheet.gap(
            f"{count(len(foreign), 'package')} came from conda or the system, and pip has no pin"
            " for that. Wheels bring most such libraries with them."
        )
    for name in foreign:
        sheet.comment(f"  {name} {run.value(keys.PACKAGES.member(name)) or ''}")
    if unknown:
        sheet.gap(f"The log gives no version of {listing(unknown, last='or')}.")
    if builds := sorted(set(re.findall(r"(?m)^[\w-]+==\S+(\+\S+)$", sheet.text))):
        sheet.gap(
            f"The {listing(builds)} builds come from their makers' own index. "
            "Name it in PIP_EXTRA_INDEX_URL."
        )
    cuda = run.value(keys.CUDA_RUNTIME)
    if cuda and re.search(r"(?m)^torch==[^+\n]+$", sheet.text):
        sheet.comment(f"torch was built for CUDA {cuda}, which its default wheel may not be.")
    is_listed = run.value(capture_keys.CAPTURED) and names
    if not is_listed and len(names) < _FEWEST_IN_A_LISTING:
        few = f"only {count(len(names), 'package')}" if names else "no package"
        sheet.gap(f"The log names {few}, so the code will need others.")
    return sheet


def _is_not_pips(run: Run, name: str) -> bool:
    listed, version = run.value(risk_keys.CONDA_ONLY), run.value(keys.PACKAGES.member(name))
    is_listed = isinstance(listed, list) and f"{name}={version}" in listed
    return is_listed or conda.is_only_condas(name) or bool(_OF_THE_SYSTEM.fullmatch(name))


def _pin(run: Run, name: str, names: list[str], sheet: RecipeSheet) -> bool:
    """False where the log says nothing but the name."""
    key = keys.PACKAGES.member(name)
    version, commit = _version(run.value(key)), run.value(f"{key}.commit")
    origin = redact(str(run.value(capture_keys.ORIGINS.member(name))))
    described = f"{name} {version}" if version else name
    at = f" at commit {commit}" if commit else ""
    if _REPOSITORY.fullmatch(origin) and re.fullmatch(r"[0-9a-f]{7,64}", str(commit)):
        sheet.add(f"{name} @ git+{origin}@{commit}")
    elif run.value(f"{key}.editable") or run.value(f"{key}.dirty"):
        edited = ", with uncommitted changes" if run.value(f"{key}.dirty") else ""
        sheet.gap(f"{described} was installed from a checkout{at}{edited}.")
    elif not version and not commit:
        return False
    elif version and _is_published(version) and origin == "None":
        choice = choose(run, name, version, names)
        if choice.name:
            # OpenCV prints three parts of a version that its wheels give in four.
            is_short = name.startswith("opencv-") and len(version.release) == 3
            marker = '; sys_platform == "win32"' * (name in _OF_WINDOWS)
            sheet.add(f"{choice.name}=={version}{'.*' * is_short}{marker}")
        if choice.gap:
            sheet.gap(choice.gap)
    else:
        sheet.gap(f"{described} is no published release. It was built from source{at}.")
    return True


def _version(value: object) -> Version | None:
    try:
        return Version(value) if isinstance(value, str) else None
    except InvalidVersion:
        return None


def _is_published(version: Version) -> bool:
    return not version.is_devrelease and bool(
        not version.local or _OF_PYTORCH.fullmatch(version.local)
    )
