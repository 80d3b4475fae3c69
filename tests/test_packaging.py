"""The wheel holds the whole product, and works away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
INSTALLED_AS = {
    "auditor": "auditor",
    "policies": "auditor/policies",
    "report_templates": "auditor/report_templates",
}


def python(*arguments: object, **options) -> str:
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def files_under(folder: Path) -> set[Path]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {p for p in paths if not any(part.startswith((".", "__pycache__")) for part in p.parts)}


@pytest.fixture(scope="module")
def site(tmp_path_factory) -> Path:
    """Built from a copy, since an old build folder would supply what pyproject.toml forgot."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for folder in INSTALLED_AS:
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    python("-m", "build", "--wheel", "--no-isolation", source)
    (wheel,) = (source / "dist").glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    return site


def installed_python(site: Path, *arguments: object) -> str:
    return python(*arguments, cwd=site.parent, env={**os.environ, "PYTHONPATH": str(site)})


@pytest.mark.parametrize("folder", INSTALLED_AS)
def test_every_file_is_installed(site, folder):
    wanted = files_under(ROOT / folder)
    assert wanted
    assert wanted - files_under(site / INSTALLED_AS[folder]) == set()


@pytest.mark.parametrize("package", INSTALLED_AS.values())
def test_packages_are_imported_from_the_installed_copy(site, package):
    name = package.replace("/", ".")
    found = installed_python(site, "-c", f"import {name}; print({name}.__file__)")
    assert Path(found.strip()).parent == site / package


def test_a_wheel_and_a_clone_count_as_one_release(site):
    asking = "from auditor.model.bundle import code_digest; print(code_digest())"
    assert installed_python(site, "-c", asking) == python("-c", asking, cwd=ROOT)
