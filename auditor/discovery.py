"""Finding the modules of a package, each of which adds a command, a reader or a derivation."""

import importlib
import os
from types import ModuleType


def names_in(package: ModuleType) -> list[str]:
    """Below the package, such as `vision.timm`. A folder's own come before its subfolders'."""
    (root,) = package.__path__
    names = [
        os.path.join(folder, file)[len(root) + 1 : -len(".py")].replace(os.sep, ".")
        for folder, _, files in os.walk(root)
        for file in files
        if file.endswith(".py") and file[0].isalpha()
    ]
    return sorted(names, key=lambda name: (name.count("."), name))


def modules_in(name: str) -> list[ModuleType]:
    found = names_in(importlib.import_module(name))
    return [importlib.import_module(f"{name}.{each}") for each in found]
