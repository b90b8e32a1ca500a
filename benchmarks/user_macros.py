"""The macros for users' models, beside the plain joins that a user would write on the same marts."""

from pathlib import Path

from benchmarks import tenant
from benchmarks.measure import run_dbt, show
from tests.macros.installed import install
from tests.support import busy
from tests.support.project import Project

ORDERS = "ref('orders'), 'reltio'"
PATHS = ["FirstName", "LastName", "Email", "Address.Street", "Address.City"]
CALLS = {
    "ids_today": f"mdm_rekey_ids({ORDERS}, 'customer_id')",
    "ids_then": f"mdm_rekey_ids({ORDERS}, 'customer_id', at_column='ordered_at')",
    "keys_today": f"mdm_rekey_keys({ORDERS}, 'crm_id', source_name='CRM')",
    "keys_then": f"mdm_rekey_keys({ORDERS}, 'crm_id', source_name='CRM', at_column='ordered_at')",
    "golden_records": f"mdm_golden_records('HCP', {PATHS})",
}

JOIN = "select orders.*, found.winner_id from {{{{ ref('orders') }}}} left join {} as found on {}"
BY_ID, BY_KEY = "customer_id = entity_id", "crm_id = source_key and source_name = 'CRM'"
THEN = " and valid_from <= ordered_at and ordered_at < coalesce(valid_to, '9999-01-01')"
BY_HAND = {
    "ids_today": JOIN.format("mdm__current_winners", BY_ID),
    "ids_then": JOIN.format("mdm__winner_history", BY_ID + THEN),
    "keys_today": JOIN.format("mdm__source_keys", BY_KEY),
    "keys_then": JOIN.format("mdm__source_key_history", BY_KEY + THEN),
    "golden_records": f"""
        select mdm_system, entity_id,
            {", ".join(f"max(value) filter (attribute_path = '{path}')" for path in PATHS)}
        from mdm__attributes inner join mdm__entities using (mdm_system, entity_id)
        where is_ov and entity_type = 'HCP' and status = 'live'
        group by all
    """,
}
MODELS = {
    "orders": "{{ config(materialized='view') }} select * from shop.orders",
    **{name: f"{{{{ mdm_lineage.{call} }}}}" for name, call in CALLS.items()},
    **{f"{name}_by_hand": sql for name, sql in BY_HAND.items()},
}
BUSY_ORDERS = """
    create schema shop;
    create table shop.orders as
    select order_no, 'host' as customer_id, 'host' as crm_id,
        make_timestamp_ms({start} + cast(hash(order_no) % {span} as bigint)) as ordered_at
    from range(200000) as numbers (order_no)
"""


def compare(folder: Path, records: int, seed: int) -> None:
    project = new_project(folder / "macros")
    tenant.write(project.database, records, seed, "tenant", "orders")
    time_models(project, list(CALLS), "")

    project, history = new_project(folder / "busy_macros"), busy.BusyTenant(5_000)
    busy.load(project, history, "reltio")
    start, end = history.merges[0][2], history.merges[-1][2]
    project.execute(BUSY_ORDERS.format(start=start, span=end - start))
    time_models(project, ["ids_then", "keys_then"], ", one busy record")


def new_project(folder: Path) -> Project:
    project: Project = install(folder, MODELS, "models: {crm: {+materialized: table}}")
    return project


def time_models(project: Project, names: list[str], label: str) -> None:
    run = ("run", "--project-dir", str(project.project_dir), "--select")
    run_dbt(project.database, project.vars, *run, "package:mdm_lineage", "orders")
    both = [*names, *(f"{name}_by_hand" for name in names)]
    models = run_dbt(project.database, project.vars, *run, *both, "--threads", "1").models
    for name in names:
        show(f"{name}{label}, by hand", models[f"{name}_by_hand"])
        show(f"{name}{label}", models[name], models[f"{name}_by_hand"], "by hand")
        check_answers(project, name)


def check_answers(project: Project, name: str) -> None:
    """The plain joins have no answer for an id that stood alone, or for a key before its first period."""
    answers = "select *" if name == "golden_records" else "select order_no, winner_id"
    condition = "true" if name == "golden_records" else "winner_id is not null"
    theirs = f"{answers} from {name}_by_hand where {condition}"
    if examples := project.rows(f"{theirs} except all {answers} from {name} limit 5"):
        raise SystemExit(f"The answers of {name} differ, as in {examples}")
