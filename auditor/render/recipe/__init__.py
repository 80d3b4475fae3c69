"""What it takes to launch a run again. What the record does not say is a gap, never a guess."""

from auditor.model.run import Run
from auditor.render.recipe.config_file import settings
from auditor.render.recipe.container import dockerfile
from auditor.render.recipe.launch import launch_script
from auditor.render.recipe.requirements import requirements
from auditor.render.recipe.sheet import RecipeSheet


def recipe(run: Run) -> list[RecipeSheet]:
    return [launch_script(run), settings(run), requirements(run), dockerfile(run)]
