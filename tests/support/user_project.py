"""A user's dbt project with this package installed."""

from pathlib import Path

from tests.support.project import ROOT, Project


def user_project(folder: Path, files: dict[str, str], variables: dict, settings: str = "") -> Project:
    """Its database starts with an empty int_mdm__record_names, so no lineage has to be built."""
    project_dir = folder / "project"
    files = {"dbt_project.yml": f"name: crm\nprofile: mdm_lineage\n{settings}", **files}
    files["packages.yml"] = f"packages: [{{local: {ROOT}}}]\n"
    for name, text in files.items():
        (project_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (project_dir / name).write_text(text, encoding="utf-8")
    (project_dir / "dbt_packages").mkdir()
    (project_dir / "dbt_packages/mdm_lineage").symlink_to(ROOT)

    env = {"DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}
    project = Project(folder, {"reltio_schema": "reltio", **variables}, project_dir=project_dir, env=env)
    project.execute("create table int_mdm__record_names (first_name text, last_name text, country text)")
    return project
