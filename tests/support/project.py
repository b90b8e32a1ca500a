"""Runs dbt in process against a DuckDB file of its own."""

import json
import os
import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import duckdb
from dbt.contracts.graph.manifest import Manifest

from scripts.in_process import invoke

ROOT = Path(__file__).resolve().parents[2]
HISTORY = "+path:models/intermediate/history"

# Parsing costs more than most runs, and depends only on the project, the target and the vars.
_manifests: dict[tuple, bytes] = {}


@dataclass
class Outcome:
    success: bool
    messages: str  # everything a user would read in the terminal
    statuses: dict[str, str]  # by node name: success, pass, warn, fail, error or skipped

    @property
    def errors(self):
        """The messages, less the progress lines."""
        progress = (" START ", " OK ", " PASS ", " SKIP ")
        return "\n".join(line for line in self.messages.splitlines() if not any(p in line for p in progress))

    def named(self, *statuses):
        return {name for name, status in self.statuses.items() if status in statuses}


class Project:
    """Commands raise if dbt fails, unless `check=False`. Their `vars` add to the project's for one call."""

    def __init__(self, folder, vars=None, *, project_dir=ROOT, target="duckdb", env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.vars = dict(vars or {})
        self.project_dir = Path(project_dir)
        self.profiles_dir = ROOT / "profiles"
        self.target = target
        self.env = dict(env or {})
        # The file's name is the catalog's name, so it is the same everywhere and manifests can be shared.
        self.database = self.folder / "mdm.duckdb"

    def copy(self, folder):
        """A project that goes on from this one's present state."""
        twin = Project(folder, self.vars, project_dir=self.project_dir, target=self.target, env=self.env)
        shutil.copy(self.database, twin.database)
        return twin

    def with_little_memory(self):
        """Turns a blow-up into a failure. A file takes the name of the folder that DuckDB would spill to."""
        self.env["MDM_DUCKDB_MEMORY"] = "1GB"
        Path(f"{self.database}.tmp").touch()
        return self

    def with_duckdb_settings(self, **settings):
        """Builds through a bare profile of its own, as a user's project would."""
        output = {"type": "duckdb", "path": str(self.database), "settings": settings}
        output["config_options"] = {"autoinstall_known_extensions": False}
        (self.folder / "profiles.yml").write_text(
            json.dumps({"mdm_lineage": {"outputs": {"duckdb": output}}})
        )
        self.profiles_dir = self.folder
        return self

    def run(self, select=None, **options):
        return self._execute("run", select, **options)

    def build(self, select=None, **options):
        return self._execute("build", select, **options)

    def test(self, select=None, **options):
        return self._execute("test", select, **options)

    def operation(self, name, args=None, **options):
        return self.dbt("run-operation", name, "--args", json.dumps(args or {}), **options)

    def manifest(self):
        return self._invoke(["parse"], json.dumps(self.vars))[1]

    def save_state(self):
        """The folder to pass as `--state`, with a manifest of the project under its own vars."""
        self.manifest().write(str(self.folder / "state/manifest.json"))
        return str(self.folder / "state")

    def failure(self, select=None, **options):
        """The messages of a run that must fail."""
        outcome = self.run(select, check=False, **options)
        assert not outcome.success, f"the run should have failed:\n{outcome.messages}"
        return outcome.messages

    def dbt(self, *command, vars=None, check=True):
        variables = json.dumps({**self.vars, **(vars or {})}, sort_keys=True, default=str)
        key = (self.project_dir, self.target, variables, tuple(sorted(self.env.items())))
        if key not in _manifests:
            outcome, manifest = self._invoke(["parse"], variables)
            if outcome.success:
                _manifests[key] = manifest.to_msgpack()
        if key in _manifests:
            # dbt writes compiled code into the manifest, so each command gets a fresh one.
            manifest = Manifest.from_msgpack(_manifests[key])
            manifest.build_flat_graph()
            outcome, _ = self._invoke(command, variables, manifest)
        if check:
            assert outcome.success, f"dbt {' '.join(command)} failed:\n{outcome.errors}"
        return outcome

    @contextmanager
    def connect(self):
        connection = duckdb.connect(str(self.database), config={"autoinstall_known_extensions": False})
        try:
            yield connection
        finally:
            connection.close()

    def execute(self, sql, parameters=None):
        with self.connect() as connection:
            connection.execute(sql, parameters)

    def rows(self, sql, parameters=None):
        """A query's rows as tuples."""
        with self.connect() as connection:
            return connection.execute(sql, parameters).fetchall()

    def records(self, sql, parameters=None):
        """A query's rows, with an attribute for each column."""
        with self.connect() as connection:
            result = connection.execute(sql, parameters)
            names = [column[0] for column in result.description]
            return [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in result.fetchall()]

    def macro_rows(self, call):
        """The rows of the whole select that a macro call gives."""
        statement = f"'create or replace table found as ' ~ {call}"
        self.dbt("compile", "--inline", f"{{{{ mdm_lineage.mdm_execute({statement}) }}}}")
        return self.rows("select * from found")

    def load(self, schema, tables, *, append=False):
        """Puts Arrow tables, by name, into a schema: in place of what was there, or after it."""
        with self.connect() as connection:
            connection.execute(f'create schema if not exists "{schema}"')
            for name, table in tables.items():
                connection.register("incoming", table)
                start = "insert into {} by name" if append else "create or replace table {} as"
                connection.execute(start.format(f'"{schema}"."{name}"') + " select * from incoming")
                connection.unregister("incoming")

    def _execute(self, command, select, *, exclude=None, full_refresh=False, **options):
        arguments = [command]
        arguments += ["--select", select] if select else []
        arguments += ["--exclude", exclude] if exclude else []
        arguments += ["--full-refresh"] if full_refresh else []
        return self.dbt(*arguments, **options)

    def _invoke(self, command, variables, manifest=None):
        arguments = [
            *command,
            *("--project-dir", str(self.project_dir), "--profiles-dir", str(self.profiles_dir)),
            *("--target", self.target, "--vars", variables),
            *("--target-path", str(self.folder / "target"), "--log-path", str(self.folder / "logs")),
            *("--log-level", "none", "--log-level-file", "none", "--no-use-colors", "--no-write-json"),
        ]
        with mock.patch.dict(os.environ, {"MDM_DUCKDB_PATH": str(self.database), **self.env}):
            result, events = invoke(arguments, manifest)
        messages = [event.info.msg for event in events if event.info.level != "debug"]
        if result.exception:
            messages.append(str(result.exception))
        results = getattr(result.result, "results", [])
        statuses = {each.node.name: str(each.status) for each in results if hasattr(each, "node")}
        return Outcome(result.success, "\n".join(messages), statuses), result.result
