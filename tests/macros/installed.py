"""A user's project that installs the package."""

from tests.support.user_project import user_project


def install(folder, models, settings="", **variables):
    """`models` maps each of the user's model names to its SQL. `settings` go in their dbt_project.yml."""
    files = {f"models/{name}.sql": sql for name, sql in models.items()}
    project = user_project(folder, files, {"mdm_names_enabled": False, **variables}, settings)
    project.execute("drop table if exists int_mdm__record_names")
    return project
