"""A user's Python environment and empty dbt project, which share nothing with this repository's."""

import os
import subprocess
import sys
from pathlib import Path

import duckdb
import yaml

ROOT = Path(__file__).resolve().parents[2]


class Environment:
    def __init__(self, uv, folder):
        self.uv, self.bin = uv, folder / "bin"
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)

    def install(self, *libraries):
        """As locked, less what pyproject.toml excludes: from uv's cache, or else from the index."""
        command = [self.uv, "pip", "install", "--quiet", "--python", self.bin / "python", *libraries]
        command += ["--constraint", ROOT / "requirements.lock", "--project", ROOT]
        if subprocess.run([*command, "--offline"]).returncode:
            subprocess.run(command, check=True)


class UserProject:
    def __init__(self, folder, environment, package, variables):
        self.folder, self.environment = folder, environment
        # The target shares its name with the package's own, which must not bring the sample in.
        target = {"type": "duckdb", "path": "shop.duckdb", "threads": 2}
        files = {
            "dbt_project.yml": {"name": "shop", "profile": "shop", "vars": variables},
            "profiles.yml": {"shop": {"target": "sample", "outputs": {"sample": target}}},
            "packages.yml": {"packages": [package]},
        }
        for name, content in files.items():
            (folder / name).write_text(yaml.safe_dump(content))
        installed = self.dbt("deps")
        assert installed.returncode == 0, installed.stdout

    def dbt(self, *command):
        settings = {
            name: value for name, value in os.environ.items() if not name.startswith(("DBT_", "PYTHON"))
        }
        settings |= {"DO_NOT_TRACK": "1", "no_proxy": "127.0.0.1"}
        return subprocess.run(
            [self.environment.bin / "dbt", *command, "--no-use-colors"],
            cwd=self.folder,
            env=settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def rows(self, sql):
        with duckdb.connect(self.folder / "shop.duckdb") as connection:
            return connection.execute(sql).fetchall()

    def load_reltio(self, schema):
        self.rows(f"create schema {schema}")
        for folder in (ROOT / "sample_data/reltio").iterdir():
            self.rows(f"create table {schema}.{folder.name} as from read_ndjson('{folder}/*.ndjson')")
