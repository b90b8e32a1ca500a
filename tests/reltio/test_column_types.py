"""A value means the same, and its faults are listed, whatever type a loader gave its column."""

import json

import pytest

from tests.support import delivery, layouts, marts
from tests.support.reltio import Feed, crosswalk, entity, interaction
from tests.support.simulator import simulate

FEED = delivery.appended(simulate(range(3), unlinks_on_delete=False))
# Each turns a column, as JSON, into another type.
RETYPINGS = {
    "json": "{}",
    "variant": "cast({} as variant)",
    "json that holds text": "to_json({} ->> '$')",
    "variant that holds text": "cast({} ->> '$' as variant)",
    "bytes": "encode({} ->> '$')",
}


def retype(project, retyping):
    listing = "select table_name, column_name from duckdb_columns() where schema_name = 'reltio'"
    selects = {}
    for table, column in project.rows(listing):
        as_json = "json(attributes)" if column == "attributes" else f'to_json("{column}")'
        selects.setdefault(table, []).append(f'{retyping.format(as_json)} as "{column}"')
    for table, items in selects.items():
        project.execute(
            f'create or replace table reltio."{table}" as select {", ".join(items)} from reltio."{table}"'
        )


def loaded(new_project, feed):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", feed.tables())
    return project


@pytest.fixture(scope="module")
def expected(new_project):
    project = loaded(new_project, FEED)
    project.run()
    return marts.contents(project)


@pytest.mark.parametrize("retyping", RETYPINGS)
def test_columns_of_json_variants_or_bytes_give_the_same_marts(new_project, expected, retyping):
    project = loaded(new_project, FEED)
    retype(project, RETYPINGS[retyping])
    project.run()
    marts.assert_same(marts.contents(project), expected)


def test_a_flag_in_padded_text_is_read(new_project):
    project = loaded(new_project, Feed().add(entity("A"), entity("B", deleted=True)))
    project.execute(
        "alter table reltio.entities alter deleted type varchar using ' ' || upper(deleted::text) || ' '"
    )
    project.run("+mdm__entities")
    assert dict(project.rows("select entity_id, status from mdm__entities")) == {"A": "live", "B": "deleted"}


def test_a_type_in_json_chooses_its_own_column_of_attributes(new_project):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", layouts.split_columns(Feed().add(entity("A", Name="Ana"))))
    project.execute(
        "create or replace table reltio.entities as"
        " select ? as attributes_HCO, * replace (to_json(type) as type) from reltio.entities",
        [json.dumps({"Name": "Other"})],
    )
    project.run("+mdm__attributes")
    assert project.rows("select value from mdm__attributes") == [("Ana",)]


def test_keys_have_no_quotes_where_read_json_met_numbers_and_text(new_project, tmp_path):
    keys = [crosswalk("CRM", 7), crosswalk("CRM", "a-1", "people"), crosswalk("Web", 'say "hi"')]
    (tmp_path / "entities.json").write_text(json.dumps(entity("A", keys=keys)))
    project = new_project(reltio_schema="reltio")
    project.execute("create schema reltio")
    project.execute("create table reltio.entities as from read_json(?)", [str(tmp_path / "entities.json")])
    assert project.rows("select typeof(crosswalks[1].value) from reltio.entities") == [("JSON",)]
    project.run("+mdm__source_keys")
    assert project.rows("select source_key, source_table from mdm__source_keys order by 1") == [
        ("7", None),
        ("a-1", "people"),
        ('say "hi"', None),
    ]


@pytest.mark.parametrize("retyping", ["json", "variant"])
def test_a_cell_of_the_wrong_form_is_listed_and_an_empty_one_is_not(new_project, retyping):
    ids = ["keys", "flag", "time", "empty", "sound"]
    project = loaded(new_project, Feed().add(*(entity(id, keys=[crosswalk("CRM", id)]) for id in ids)))
    retype(project, RETYPINGS[retyping])
    for id, column, cell in [
        ("keys", "crosswalks", {"value": "no list"}),
        ("flag", "deleted", "maybe"),
        ("time", "createdTime", "soon"),
        ("empty", "crosswalks", None),
        ("empty", "createdTime", ""),
    ]:
        new_cell = RETYPINGS[retyping].format("json(?)")
        project.execute(
            f"update reltio.entities set {column} = {new_cell} where to_json(uri) ->> '$' = ?",
            [json.dumps(cell), f"entities/{id}"],
        )
    project.run()
    assert project.rows("select object_id, issue_type, detail from mdm__data_issues order by 1") == [
        ("flag", "unreadable_value", "Its column deleted cannot be read."),
        ("keys", "unreadable_json", "Its column crosswalks cannot be read."),
        ("time", "unreadable_date", "Its column createdTime cannot be read."),
    ]
    assert len(project.rows("select * from mdm__entities where status = 'live'")) == len(ids)


def test_a_list_where_a_map_belongs_is_listed(new_project):
    project = loaded(new_project, Feed().add(entity("A"), interaction("i", {"Host": ["A"]})))
    project.execute(
        "create or replace table reltio.interactions as"
        " select * replace (map_entries(members) as members) from reltio.interactions"
    )
    project.run()
    assert marts.with_issue(project, "unreadable_json") == {"i"}
