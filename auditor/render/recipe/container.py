"""A Dockerfile with the run's CUDA and Python."""

import re

from auditor.model import keys
from auditor.model.run import Run
from auditor.render.recipe.sheet import RecipeSheet, place

# NVIDIA withdraws older patches of a release, so each is named by a late one.
_IMAGES = {
    "20.04": "11.0.3 11.1.1 11.2.2 11.3.1 11.4.3 11.5.2 11.6.2",
    "22.04": "11.7.1 11.8.0 12.0.1 12.1.1 12.2.2 12.3.2 12.4.1 12.5.1 12.6.3 12.8.1 12.9.1 13.0.1",
    "24.04": "13.1.1 13.2.1 13.3.1 13.4.2",
}
_CUDA_TAGS = {
    patch.rpartition(".")[0]: f"{patch}-devel-ubuntu{ubuntu}"
    for ubuntu, patches in _IMAGES.items()
    for patch in patches.split()
}
_NEWEST_CUDA = max(tuple(map(int, release.split("."))) for release in _CUDA_TAGS)
# The patches that conda-forge has of each finished series, and those that it skipped in the others.
_PYTHONS_BUILT = {
    "2.7": range(12, 16),
    "3.4": (5,),
    "3.5": range(1, 6),
    "3.6": (*range(8), *range(9, 14), 15),
    "3.7": (0, 1, 2, 3, 5, 6, 8, 9, 10, 12),
    "3.8": (*range(7), 8, 10, *range(12, 21)),
    "3.9": (0, 1, 2, 4, 5, 6, 7, 9, 10, *range(12, 24)),
}
_PYTHONS_SKIPPED = ("3.10.3", "3.13.4", "3.13.6")
_PLAIN_IMAGE = "buildpack-deps:bookworm"
# The driver's level is no answer: it is only the newest CUDA that the driver could run.
_CUDA_KEYS = (keys.CUDA_RUNTIME, keys.CUDA_TOOLKIT, keys.CUDA_UNQUALIFIED)


def dockerfile(run: Run) -> RecipeSheet:
    sheet = RecipeSheet("Dockerfile")
    sheet.comment(f"The software of {run.name}. Mount the code at /workspace to run it.")
    if container := run.value(keys.CONTAINER):
        sheet.comment(f"The run itself was in a container: {container}")
    _base(run, sheet)
    sheet.add("FROM ${BASE_IMAGE}", "")
    _python(run, sheet)
    sheet.add(
        "RUN apt-get update \\",
        "    && apt-get install --yes --no-install-recommends ca-certificates git \\",
        "    && rm -rf /var/lib/apt/lists/*",
        "COPY --from=mambaorg/micromamba:1.5.10 /bin/micromamba /usr/local/bin/",
        "RUN micromamba create --yes --prefix /opt/env --channel conda-forge \\",
        '    "python=${PYTHON_VERSION:?is a gap in this recipe}" pip',
        "ENV PATH=/opt/env/bin:$PATH",
        "",
        "ARG PIP_EXTRA_INDEX_URL",
        "ARG PIP_FIND_LINKS",
        "COPY requirements.txt launch.sh /opt/recipe/",
        "RUN python -m pip install --no-cache-dir --requirement /opt/recipe/requirements.txt",
        "",
        "WORKDIR /workspace",
        'CMD ["bash", "/opt/recipe/launch.sh"]',
    )
    return sheet


def _base(run: Run, sheet: RecipeSheet) -> None:
    accelerator = run.value(keys.ACCELERATOR)
    key = next((key for key in _CUDA_KEYS if run.value(key)), None)
    cuda = run.value(key) if key else None
    if accelerator == "cpu":
        sheet.comment("The run used no GPU.")
        sheet.add(f"ARG BASE_IMAGE={_PLAIN_IMAGE}")
        return
    if accelerator not in (None, "cuda"):
        unknown = f"The run used {accelerator}, for which no image is known here."
    elif not key:
        unknown = "The log does not give the CUDA version, nor say that none was used."
    elif tag := _CUDA_TAGS.get(str(cuda)) or _later_tag(str(cuda)):
        sheet.comment(f"{key.label} {cuda} ({place(run, run.facts[key])})")
        if str(cuda) not in _CUDA_TAGS:
            sheet.gap(f"CUDA {cuda} is newer than the images known here, so check this tag.")
        if (toolkit := run.value(keys.CUDA_TOOLKIT)) and toolkit != cuda:
            sheet.gap(f"The run's nvcc was {toolkit}. Take that image if it compiled extensions.")
        sheet.add(f"ARG BASE_IMAGE=nvidia/cuda:{tag}")
        return
    else:
        unknown = f"No image is known here for CUDA {cuda}."
    sheet.gap(f"{unknown} Pass a Debian or Ubuntu image as --build-arg BASE_IMAGE=...")
    sheet.add("ARG BASE_IMAGE")


def _later_tag(cuda: str) -> str | None:
    """The first image of each release is its patch 0."""
    match = re.fullmatch(r"([0-9]{2})\.([0-9])", cuda)
    is_later = match and (int(match[1]), int(match[2])) > _NEWEST_CUDA
    return f"{cuda}.0-devel-ubuntu24.04" if is_later else None


def _python(run: Run, sheet: RecipeSheet) -> None:
    if match := re.match(r"([0-9]+\.[0-9]+)(?:\.([0-9]{1,3}))?", str(run.value(keys.PYTHON))):
        version, series, patch = match[0], match[1], match[2]
        sheet.comment(f"Python {version} ({place(run, run.facts[keys.PYTHON])})")
        built = _PYTHONS_BUILT.get(series)
        if version in _PYTHONS_SKIPPED or (patch and built and int(patch) not in built):
            sheet.gap(f"conda-forge lacks the run's patch of Python, so this is its last {series}.")
            version = series
        sheet.add(f"ARG PYTHON_VERSION={version}")
    else:
        sheet.gap("The log does not give Python's version. Pass --build-arg PYTHON_VERSION=...")
        sheet.add("ARG PYTHON_VERSION")
