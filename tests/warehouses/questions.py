"""What users ask of a built project: the macros for their models, the analyses and mdm_explain."""

import json
from datetime import UTC, datetime, timedelta

import pyarrow as pa

from scripts.comparison import read_rows
from scripts.engines import ROOT, DbtError
from tests.support.clock import millis

EDGES = """
    select entity_id as asked, valid_from from mdm__winner_history
    union select source_key, valid_from from mdm__source_key_history where source_name = 'CRM'
    order by hash(asked, valid_from) limit 400
"""
NAMED = {"table": "int_mdm__record_names", "columns": {"last_name": "last"}, "country_column": "country"}
VARS = {"mdm_recent_days": 36500, "mdm_transliterate": [NAMED]}
TIMES = ("Plain", "Zoned", "Text", "Epoch", "Seconds")
# An unknown id comes back as the text that was looked for.
NUMBERS = """
    numbers as (
        select cast(n as double) as as_double, cast(n as decimal(38, 2)) as as_decimal
        from (values (1001), (20000000), (12.25)) as given (n)
    )
"""
ZONED_TYPES = {"duckdb": "timestamptz", "snowflake": "timestamp_tz", "spark": "timestamp"}
TABLE = "api.Relation.create(target.database, target.schema ~ '_sources', 'SALES')"
KEY = f"{TABLE}, 'reltio', 'Asked For'"
CALLS = {
    "ids_today": f"mdm_rekey_ids({TABLE}, 'reltio', 'asked for', prefix='Golden ')",
    "keys_today": f"mdm_rekey_keys({KEY}, source_name_column='Their System', source_table='')",
    "double_ids": "mdm_rekey_ids('numbers', 'reltio', 'as_double')",
    "decimal_ids": "mdm_rekey_ids('numbers', 'reltio', 'as_decimal')",
    "keys_then": f"mdm_rekey_keys({KEY}, 'CRM', at_column='Zoned Time')",
    "golden_records": "mdm_golden_records('HCP', ['FirstName', 'Address.City', 'Address.Zip.Zip5'])",
    "with_latin": "mdm_with_latin('int_mdm__record_names', {'last_name': 'Latin'}, {'last_name': 'Check'})",
    "changed_ids": "mdm_changed_ids(since='2020-01-01')",
    "changed_since_a_zoned_time": (
        """mdm_changed_keys(since_sql="select cast(cast(min(first_seen_at) as string) || '+00:00' as " """
        f"~ {ZONED_TYPES}[target.type] ~ ') from ' ~ ref('int_mdm__kept_key_holders'))"
    ),
    "changed_keys": (
        "mdm_changed_keys(since_sql='select min(first_seen_at) from ' ~ ref('int_mdm__kept_key_holders'))"
    ),
} | {
    f"ids_of_a_{kind}_by_{time.lower()}": f"mdm_rekey_ids({facts}, 'reltio', 'Asked For', '{time} Time')"
    for kind, facts in [("table", TABLE), ("cte", "'sales'")]
    for time in TIMES
}
ANALYSES = sorted(path.stem for path in (ROOT / "analyses").glob("*.sql"))
EXPLAINED = {"explain_id": {"id": "roamer-member"}, "explain_key": {"source_key": "host"}}
NAMES = [*CALLS, *ANALYSES, *EXPLAINED]


def facts(reference):
    """Rows at the start of a period, and a microsecond before it."""
    rows = []
    for edge in reference.query(EDGES):
        start = datetime.fromisoformat(edge["valid_from"])
        for time in (start, start - timedelta(microseconds=1)):
            ms = millis(time.isoformat())
            times = (time, time.replace(tzinfo=UTC), f"{time.isoformat()}Z", ms, ms // 1000)
            rows.append(
                {"row_no": len(rows), "Asked For": edge["asked"], "Their System": "CRM"}
                | {f"{name} Time": each for name, each in zip(TIMES, times, strict=True)}
            )
    return pa.Table.from_pylist(rows)


def ask(engine, facts, started):
    """The answers by name. A question that fails has its error for an answer, so the rest still count."""
    engine.load({"SALES": facts})
    queries = dict(zip(CALLS, _compile_calls(engine), strict=True))
    engine.dbt("compile", "--select", "resource_type:analysis")
    folder = engine.folder / "target/compiled/mdm_lineage/analyses"
    queries |= {name: (folder / f"{name}.sql").read_text() for name in ANALYSES}
    answers = {}
    for name in NAMES:
        try:
            if name in queries:
                answers[name] = read_rows(engine, queries[name], started)
            else:
                events = engine.dbt("run-operation", "mdm_explain", "--args", json.dumps(EXPLAINED[name]))
                answers[name] = [event.data.msg for event in events if event.info.name == "PrintEvent"]
        except DbtError as error:
            answers[name] = f"{engine.target}: {error}"
    return answers


def _compile_calls(engine):
    """All in one command. The facts' own times are left out, since each engine prints them its way."""
    times = ", ".join(f"{{{{ mdm_lineage.mdm_quote('{time} Time') }}}}" for time in TIMES)
    but_times = f"* {{{{ mdm_lineage.mdm_leave_out() }}}} ({times})"
    selects = [
        f"with sales as (select * from {{{{ {TABLE} }}}}), {NUMBERS},"
        f" asked as ({{{{ mdm_lineage.{call} }}}})"
        f" select {'winner_id' if 'numbers' in call else but_times if 'rekey' in call else '*'} from asked"
        for call in CALLS.values()
    ]
    events = engine.dbt("compile", "--inline", "\n-- next\n".join(selects))
    (code,) = [event.data.compiled for event in events if event.info.name == "CompiledNode"]
    return code.split("\n-- next\n")
