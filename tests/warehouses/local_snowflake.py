"""fakesnow on loopback, standing in for Snowflake behind the real dbt adapter. Its gaps are mended here."""

import importlib
import os
import re
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import duckdb
import fakesnow.arrow
import fakesnow.cursor
import fakesnow.dialect
import fakesnow.macros
import pyarrow as pa
import snowflake.connector
import yaml
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.snowflake.impl import SnowflakeAdapter
from fakesnow import server as start_server
from fakesnow.cursor import FakeSnowflakeCursor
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
# A DuckDB macro takes a fixed number of arguments.
GATHERED_BY = {"mended_object_construct": "json_object", "mended_hash": "row"}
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
    connect, create_macros = snowflake.connector.connect, fakesnow.macros.creation_sql
    send_times, execute = fakesnow.arrow.timestamp_to_sf_struct, FakeSnowflakeCursor.execute
    account = importlib.import_module("fakesnow.server").shared_fs
    account.create_schema_on_connect = False
    # fakesnow cannot store a description that holds an apostrophe.
    account.nop_regexes = [r"\s*comment on ", r"\s*alter\s[^$]*\scomment\s+\$\$"]
    database = account.duck_conn
    database.execute(f"set global timezone = '{os.environ['TZ']}'")

    def connect_quietly(**options):
        return connect(**options | {"session_parameters": NO_TELEMETRY, "network_timeout": 60})

    def execute_or_fail(cursor, *arguments, **options):
        """The connector would take a crash for an outage, and retry it."""
        try:
            return execute(cursor, *arguments, **options)
        except duckdb.Error as error:
            raise snowflake.connector.ProgrammingError(str(error), errno=2043, sqlstate="02000") from error

    def send_in_utc(times):
        """fakesnow sends times only in UTC, and sends null as 1970."""
        sent = send_times(times.cast(pa.timestamp(times.type.unit, times.type.tz and "UTC")))
        return pa.StructArray.from_arrays(sent.flatten(), fields=sent.type, mask=pa.array(times.is_null()))

    def create_more_macros(catalog):
        return create_macros(catalog) + FUNCTIONS.replace("$catalog", catalog)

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
        mock.patch.object(fakesnow.macros, "creation_sql", create_more_macros),
        mock.patch.object(fakesnow.arrow, "timestamp_to_sf_struct", send_in_utc),
        mock.patch.object(fakesnow.cursor, "parse_one", _parse),
        mock.patch.object(FakeSnowflakeCursor, "execute", execute_or_fail),
        # fakesnow would take a $ in a string for a session variable.
        mock.patch.object(FakeSnowflakeCursor, "_inline_variables", lambda cursor, sql: sql),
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
    # DuckDB has no temporary relation in a named schema. dbt drops its own.
    for temporary in list(statement.find_all(exp.TemporaryProperty, exp.TransientProperty)):
        temporary.pop()
    for call in list(statement.find_all(exp.Anonymous)):
        if gather := GATHERED_BY.get(call.name):
            call.set("expressions", [exp.Anonymous(this=gather, expressions=call.expressions)])
    for call in list(statement.find_all(exp.ArrayFilter, exp.Transform)):
        call.set("this", exp.Anonymous(this="elements_of", expressions=[call.this]))
        wrapper = call.replace(exp.Anonymous(this="to_json"))
        wrapper.set("expressions", [call])
    return statement
