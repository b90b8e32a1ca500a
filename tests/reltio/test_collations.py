"""Ids and keys that differ only in case are different, whatever a table's collation says."""

import re

import pyarrow as pa
import pytest

from tests.support import events, layouts, marts
from tests.support.clock import T1, T2
from tests.support.project import ROOT
from tests.support.reltio import Feed, crosswalk, entity, interaction, merged, relation

RECORDS = [
    entity(id, keys=[crosswalk("CRM", f"key-{id}")], FirstName=name)
    for id, name in {"aB": "ana", "Ab": "Ana", "AB": "ANA", "x": "Xi", "y": "Yu"}.items()
]
FEED = Feed().add(*RECORDS, *merged("aB", "x", T1), *merged("Ab", "y", T2), relation("r", "aB", "AB"))
FEED.add(interaction("i", {"Host": ["Ab", "AB"]}))
WINNERS = {"aB": "x", "Ab": "y", "AB": "AB", "x": "x", "y": "y"}
STREAM = [*map(events.snapshot, RECORDS), events.entities_merged(["x", "aB"], T1)]
STREAM.append(events.entities_merged(["y", "Ab"], T2))
PUBLISH = {
    "records": pa.table({"recordId": list(WINNERS), "tableId": ["people"] * 5, "data": ["{}"] * 5}),
    "id_mapping": pa.table({"recordId": list(WINNERS), "tamrId": [f"key-{id}" for id in WINNERS]}),
}
SOURCES = {
    "json columns": ("reltio", layouts.json_columns(FEED)),
    "split columns": ("reltio", layouts.split_columns(FEED)),
    "surviving values": ("reltio", layouts.ov_only(FEED)),
    "stream": ("event_rti", {"event_rti": events.event_table(STREAM)}),
    "tamr": ("tamr", PUBLISH),
}
TEXT_COLUMNS = """
    select table_name, column_name from duckdb_columns()
    where schema_name = ? and table_name like ? and data_type = 'VARCHAR'
"""


def collate(project, schema, tables="%", collation="nocase"):
    for table, column in project.rows(TEXT_COLUMNS, [schema, tables]):
        project.execute(f'alter table {schema}."{table}" alter "{column}" type varchar collate {collation}')


def loaded(new_project, name="json columns"):
    source, tables = SOURCES[name]
    project = new_project(**{f"{source}_schema": "vendor"}, tamr_publish="full")
    project.load("vendor", tables)
    return project


def winners(project):
    return dict(project.rows("select entity_id, winner_id from mdm__current_winners"))


@pytest.mark.parametrize("name", SOURCES)
def test_a_source_that_ignores_case_gives_the_same_marts(new_project, name):
    plain, lax = loaded(new_project, name), loaded(new_project, name)
    collate(lax, "vendor")
    for project in (plain, lax):
        project.run()
    assert winners(lax) == ({id: id for id in WINNERS} if name == "tamr" else WINNERS)
    marts.assert_same(*(marts.contents(project, without=["valid_from"]) for project in (lax, plain)))
    assert (
        lax.rows(
            "select table_name from duckdb_tables() where schema_name = 'main' and sql ilike '%collate%'"
        )
        == []
    )


def test_so_does_a_view_of_one(new_project):
    project = loaded(new_project)
    collate(project, "vendor")
    project.execute("create schema shown")
    for table in ("entities", "links"):
        project.execute(f"create view shown.{table} as select * from vendor.{table}")
    project.run("+mdm__current_winners", vars={"reltio_schema": "shown"})
    assert winners(project) == WINNERS


def test_a_row_that_is_mended_only_in_case_is_read_again(new_project):
    project = loaded(new_project)
    collate(project, "vendor")
    project.run("+mdm__attributes")
    project.execute("update vendor.entities set attributes = replace(attributes, 'Xi', 'XI')")
    project.run("+mdm__attributes")
    assert project.rows("select value from mdm__attributes where entity_id = 'x'") == [("XI",)]


@pytest.mark.parametrize("collation", ["nocase", "noaccent"])
def test_kept_history_with_such_a_collation_stops_the_build_until_it_is_mended(new_project, collation):
    project = loaded(new_project)
    project.run("+mdm__current_winners")
    history = marts.kept(project)
    project.execute(f"alter table int_mdm__kept_links alter loser_id type varchar collate {collation}")
    project.load("vendor", Feed().add(*merged("AB", "x", T2)).tables(), append=True)

    assert "ignores case or accents: int_mdm__kept_links.loser_id." in project.failure(
        "+mdm__current_winners"
    )
    assert marts.kept(project) == history

    (remedy,) = re.findall(r"\| DuckDB \| `(alter table .*?)`", (ROOT / "docs/warehouses.md").read_text())
    project.execute(remedy)
    project.run("+mdm__current_winners", full_refresh=True)
    assert winners(project) == WINNERS | {"AB": "x"}


def test_a_default_collation_stops_the_build(new_project):
    project = loaded(new_project).with_duckdb_settings(default_collation="nocase")
    assert "ignores case or accents: int_mdm__kept_erased_ids." in project.failure("+mdm__current_winners")

    # As when a schema gets the default after the kept tables were made.
    project.profiles_dir = ROOT / "profiles"
    project.run("+mdm__current_winners")
    project.profiles_dir = project.folder
    assert "ignores case or accents: int_mdm__link_rows." in project.failure("int_mdm__link_rows+")
