"""Writing what it takes to launch a run again."""

from collections.abc import Iterable
from pathlib import Path

from auditor.errors import AuditorError
from auditor.files import refuse_overwrite, write_together
from auditor.model.run import Run
from auditor.render.recipe import recipe
from auditor.render.recipe.sheet import RecipeSheet
from auditor.render.text.wording import listing


def write_recipe(
    run: Run, folder: str | Path, *, force: bool = False, inputs: Iterable[str | Path] = ()
) -> list[RecipeSheet]:
    """Write all four files or none, and give each one's `name`, `text` and `gaps`.

    Nothing is written if a file with other content is in the way, unless `force` is given.
    """
    folder = Path(folder)
    if not run.facts:
        raise AuditorError(f"nothing was found in {run.name}, so it gives no recipe")
    if folder.exists() and not folder.is_dir():
        raise AuditorError(f"{folder} is a file, and a recipe is a folder")
    sheets = recipe(run)
    contents = {folder / sheet.name: sheet.text.encode() for sheet in sheets}
    refuse_overwrite(contents, inputs)
    taken = [p.name for p, content in contents.items() if p.is_file() and p.read_bytes() != content]
    if taken and not force:
        raise AuditorError(
            f"{folder} already holds another {listing(taken)}; pick a new folder, or pass --force"
        )
    write_together(contents, executable=[path for path in contents if path.suffix == ".sh"])
    return sheets
