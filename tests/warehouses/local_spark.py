"""Apache Spark in this process, standing in for Databricks. What only Delta can do is made up for here."""

import os
import re
import sys
from contextlib import contextmanager, nullcontext
from threading import Lock
from unittest import mock

from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.spark.impl import SparkAdapter
from dbt.adapters.spark.session import Cursor, SessionConnectionWrapper
from pyspark import SparkContext
from pyspark.sql import SparkSession

from scripts.loading import literal

TARGET = {
    "type": "spark",
    "method": "session",
    "host": "127.0.0.1",
    "threads": 2,
    "schema": "{{ env_var('MDM_SCHEMA') }}",
}

SETTINGS = {
    "spark.driver.memory": "4g",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.sql.session.timeZone": os.environ["TZ"],
    "spark.sql.maxPlanStringLength": "1024",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.ui.retainedExecutions": "1",
}
# Planning and compiling a query costs far more than running it on a few rows.
FOR_FEW_ROWS = {
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=400m",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.leafNodeDefaultParallelism": "1",
    "spark.sql.autoBroadcastJoinThreshold": "-1",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.adaptive.enabled": "false",
}

# Each of Delta's statements, as the query for the table's rows after it.
DELTA_STATEMENTS = {
    r"create or replace table (?P<table>\S+)\s+as\s(?P<rows>.*)": "{rows}",
    r"delete from (?P<table>\S+)": "select * from {table} where false",
    r"merge into (?P<table>\S+) as stored\s+using (?P<join>.*)when matched then delete": (
        "select * from {table} as stored left anti join {join}"
    ),
    r"update (?P<table>\S+) set (?P<column>\w+) = null where (?P<test>.*)": (
        "select * except ({column}), if({test}, null, {column}) as {column} from {table}"
    ),
}


@contextmanager
def serve(folder, settings):
    """Yields a dbt target that reaches the session."""
    _end_jvm()
    builder = SparkSession.builder.master("local[2]").config(map=SETTINGS | settings)
    with mock.patch.dict(os.environ, SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable):
        spark = builder.config("spark.sql.warehouse.dir", str(folder)).getOrCreate()
    execute, locks = Cursor.execute, {}

    def execute_without_delta(cursor, sql, *parameters):
        statement = re.sub(r"^\s*/\*.*?\*/", "", sql, count=1, flags=re.S).strip()
        # Delta takes two inserts at once. On plain Parquet, each would delete the other's scratch folder.
        insert = re.match(r"insert into (?:table )?(\S+)", statement)
        with locks.setdefault(insert[1], Lock()) if insert else nullcontext():
            execute(cursor, "select 1" if _rewrite_table(spark, statement) else sql, *parameters)

    def run_python_model(adapter, model, code):
        exec(code.replace('.format("delta")', '.format("parquet")'), {"spark": spark, "__name__": "model"})
        return AdapterResponse("OK")

    try:
        with (
            mock.patch.object(Cursor, "execute", execute_without_delta),
            mock.patch.object(SparkAdapter, "submit_python_job", run_python_model),
            mock.patch.object(SessionConnectionWrapper, "_fix_binding", staticmethod(_seed_literal)),
            # dbt-spark asks for a Hive metastore, and the catalog in memory is far quicker.
            mock.patch.object(SparkSession.Builder, "enableHiveSupport", lambda builder: builder),
        ):
            yield TARGET
    finally:
        spark.stop()
        _end_jvm()


def _end_jvm():
    """This process's JVM outlives its session, and would pass its memory limit and settings to the next."""
    gateway, SparkContext._gateway, SparkContext._jvm = SparkContext._gateway, None, None
    if gateway:
        gateway.shutdown()
        gateway.proc.stdin.close()
        gateway.proc.wait()


def _seed_literal(value):
    """dbt-spark's session method writes null as 'None', and escapes nothing."""
    return "null" if value is None else literal(str(value))


def _rewrite_table(spark, statement):
    """Does what a Delta statement would, once Spark has parsed it. Returns whether it was one."""
    for pattern, query in DELTA_STATEMENTS.items():
        if match := re.fullmatch(pattern, statement, re.S):
            spark._jsparkSession.sessionState().sqlParser().parsePlan(statement)
            rows = spark.sql(query.format(**match.groupdict()))
            if not statement.startswith("create"):
                rows = rows.select(*spark.table(match["table"]).columns)
            rows.localCheckpoint().write.mode("overwrite").saveAsTable(match["table"])
            return True
    return False
