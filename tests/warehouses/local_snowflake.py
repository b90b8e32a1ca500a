"""fakesnow on loopback, standing in for Snowflake behind the real dbt adapter. Its gaps are mended here."""

import os
import re
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import duckdb
import fakesnow.dialect
import fakesnow.engine
import snowflake.connector
import yaml
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.snowflake.impl import SnowflakeAdapter
from fakesnow import server as start_server
from sqlglot import exp

from scripts.engines import ROOT

ENVIRONMENT = {
    "SNOWFLAKE_ACCOUNT": "stand-in",
    "SNOWFLAKE_USER": "tester",
    "SNOWFLAKE_WAREHOUSE": "tests",
    "SNOWFLAKE_DATABASE": "mdm",
    "DBT_ENV_SECRET_SNOWFLAKE_PASSWORD": "not-a-password",
}
NO_TELEMETRY = {"CLIENT_TELEMETRY_ENABLED": False, "CLIENT_OUT_OF_BAND_TELEMETRY_ENABLED": False}

FUNCTIONS = Path(__file__).with_name("snowflake_functions.sql").read_text()
MENDED_CALL = re.compile(
    r"'(?:[^'\\]|\\.)*'|\$\$[\s\S]*?\$\$|--[^\n]*|\b("
    + "|".join(re.findall(r"\.mended_(\w+)", FUNCTIONS))
    + r")\("
)
# fakesnow would take these as names.
RESERVED_WORDS = {
    *("alter", "connect", "current", "delete", "drop", "exists", "following", "grant", "increment", "insert"),
    *("minus", "of", "regexp", "revoke", "rlike", "row", "rows", "sample", "set", "start", "trigger"),
    *("update", "values", "whenever", "all", "any", "check", "column", "for", "group", "order", "some"),
    *("table", "to", "unique"),
}


@contextmanager
def serve():
    """Yields the project's own `snowflake` target, pointed at the stand-in."""
    profile = yaml.safe_load((ROOT / "profiles/profiles.yml").read_text())["mdm_lineage"]
    connect, execute = snowflake.connector.connect, fakesnow.engine.Session.execute
    account = fakesnow.engine.FakeSnow(create_schema_on_connect=False)
    # fakesnow cannot parse the statement that describes several columns.
    account.nop_regexes = [r"\s*alter\s[^$]*\scomment\s+\$\$"]
    database = account._backend.conn
    database.execute(f"set global timezone = '{os.environ['TZ']}'; {FUNCTIONS}")

    def connect_quietly(**options):
        return connect(**options | {"session_parameters": NO_TELEMETRY, "network_timeout": 60})

    def execute_or_fail(session, *arguments):
        """The connector would take a crash for an outage, and retry it."""
        try:
            return execute(session, *arguments)
        except duckdb.Error as error:
            raise snowflake.connector.ProgrammingError(str(error), errno=2043, sqlstate="02000") from error

    def run_python_model(adapter, model, code):
        """Snowpark cannot reach fakesnow, so the model reads the DuckDB behind it."""
        names = {"__name__": "model"}
        exec(code, names)
        with database.cursor() as cursor:
            cursor.register(
                "spelled", names["model"](names["dbtObj"](lambda name: cursor.sql(f"from {name}")), cursor)
            )
            columns = ", ".join(f"{name} as {name.upper()}" for name in cursor.table("spelled").columns)
            cursor.execute(
                f"create or replace table {model['relation_name'].upper()} as select {columns} from spelled"
            )
        return AdapterResponse("OK")

    with (
        mock.patch.dict(os.environ, ENVIRONMENT),
        mock.patch.object(snowflake.connector, "connect", connect_quietly),
        mock.patch("fakesnow.server.FakeSnow", return_value=account),
        mock.patch.object(fakesnow.engine, "parse_one", _parse),
        mock.patch.object(fakesnow.engine.Session, "execute", execute_or_fail),
        mock.patch.object(SnowflakeAdapter, "submit_python_job", run_python_model),
        start_server() as server,
    ):
        yield profile["outputs"]["snowflake"] | {
            "host": "127.0.0.1",
            "port": server["port"],
            "protocol": "http",
            "threads": 1,
        }


def _parse(sql):
    sql = MENDED_CALL.sub(lambda match: f"mended_{match[0]}" if match[1] else match[0], sql)
    statement = fakesnow.dialect.parse_one(sql)
    for name in statement.find_all(exp.Identifier):
        if not name.quoted and name.name.lower() in RESERVED_WORDS:
            raise snowflake.connector.ProgrammingError(f"{name} is reserved", errno=1003, sqlstate="42000")
    for call in list(statement.find_all(exp.Anonymous)):
        # A DuckDB macro takes a fixed number of arguments.
        if call.name == "mended_hash":
            call.set("expressions", [exp.Anonymous(this="row", expressions=call.expressions)])
        if call.name.startswith("mended_"):
            call.set("this", f"_fs_global.main.{call.name}")
    for call in list(statement.find_all(exp.ArrayFilter, exp.Transform)):
        call.set("this", exp.Anonymous(this="_fs_global.main.elements_of", expressions=[call.this]))
        wrapper = call.replace(exp.Anonymous(this="to_json"))
        wrapper.set("expressions", [call])
    return statement
