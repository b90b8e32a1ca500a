"""One tenant gives the same marts in every layout."""

import pyarrow as pa
import pytest

from tests.support import delivery, layouts, marts, truth
from tests.support.clock import T1
from tests.support.reltio import Feed, entity, interaction, link, merged, relation, unlink
from tests.support.simulator import simulate

TENANTS = simulate(range(4), unlinks_on_delete=False)
FEED = delivery.appended(TENANTS)
DECOYS = Feed().add(entity("decoy", Name="Decoy"), link("decoy", "other", T1))


def built(new_project, tables, **variables):
    project = new_project(reltio_schema="reltio", **variables)
    project.load("reltio", tables)
    project.run()
    return project


@pytest.fixture(scope="module")
def standard(new_project):
    project = built(new_project, layouts.json_columns(FEED))
    assert all(marts.contents(project).values())
    return project


@pytest.mark.parametrize(
    "layout",
    [
        layouts.split_columns,
        layouts.split_tables,
        layouts.split_struct_tables,
        layouts.struct_attributes,
    ],
)
def test_a_layout_gives_the_same_marts_and_its_landing_tables_are_not_read(new_project, standard, layout):
    decoys = layouts.split_tables(DECOYS) | layouts.json_columns(DECOYS)
    project = built(new_project, layouts.with_landing_tables(layout(FEED), decoys))
    marts.assert_same(marts.contents(project), marts.contents(standard))


def test_columns_of_surviving_values_give_the_same_survivors(new_project, standard):
    project = built(new_project, layouts.ov_only(FEED))
    others = [name for name in marts.ALL if name != "mdm__attributes"]
    marts.assert_same(marts.contents(project, others), marts.contents(standard, others))
    survivors = "select entity_id, attribute_path, value from mdm__attributes where is_ov order by all"
    assert project.rows(survivors) == standard.rows(survivors)


def test_an_attribute_with_the_name_of_a_system_column_stays_an_attribute(new_project):
    values = {"Active": "false", "EndDate": "2001-01-01", "Label": "gold", "Name": "Ana", "Type": "Clinic"}
    table = pa.Table.from_pylist([{"uri": "entities/A", "version": 1, "timestamp": T1} | values])
    project = built(new_project, {"entity_HCO": table})
    assert project.rows("select entity_type, label, status from mdm__entities") == [("HCO", None, "live")]
    assert dict(project.rows("select attribute_path, value from mdm__attributes")) == values
    assert project.rows("select * from mdm__data_issues") == []


def test_system_columns_are_found_among_attributes_where_all_are_in_capitals(new_project):
    rows = [{"URI": f"entities/{id}", "VERSION": 1, "DELETED": id == "B", "NAME": "Ana"} for id in ("A", "B")]
    project = built(new_project, {"ENTITY_HCO": pa.Table.from_pylist(rows)})
    assert project.rows("select entity_id, status from mdm__entities order by 1") == [
        ("A", "live"),
        ("B", "deleted"),
    ]
    assert project.rows("select entity_id, attribute_path from mdm__attributes") == [("A", "NAME")]


def test_a_relation_or_interaction_type_with_no_attributes_needs_no_column_for_them(new_project):
    feed = Feed().add(entity("A", Name="Ana"), relation("r", "A", "A"), interaction("i", {"Host": ["A"]}))
    project = built(new_project, layouts.ov_only(feed))
    assert project.rows("select relation_id, start_id from mdm__relations") == [("r", "A")]
    assert project.rows("select interaction_id, entity_id from mdm__interaction_members") == [("i", "A")]


def test_a_tenant_with_no_types_of_relation_or_interaction_needs_none_either(new_project):
    project = built(new_project, layouts.split_columns(Feed().add(entity("A", Name="Ana"))))
    assert project.rows("select entity_id, value from mdm__attributes") == [("A", "Ana")]


def test_snowflakes_shape_gives_the_same_present_and_its_views_are_not_read(new_project, standard):
    feed = delivery.upserted(TENANTS)
    project = new_project(reltio_schema="reltio")
    project.load("reltio", layouts.snowflake(feed))
    layouts.create_snowflake_views(project, "reltio", ["HCP", "HCO"])
    project.run()

    for check in truth.PRESENT:
        check(project, TENANTS)
    same = ["mdm__entities", "mdm__attributes", "mdm__relations", "mdm__interaction_members"]
    absent = ["label", "secondary_label", "merged_at"]
    marts.assert_same(marts.contents(project, same, absent), marts.contents(standard, same, absent))
    assert project.rows("select sum(rows_received) from mdm__reconciliation") == [(len(feed["entities"]),)]


def test_parquet_folders_give_the_same_marts(new_project, standard, tmp_path):
    layouts.write_parquet(tmp_path, layouts.with_landing_tables(layouts.struct_tables(FEED), DECOYS.tables()))
    project = new_project(reltio_path=str(tmp_path))
    project.run()
    marts.assert_same(marts.contents(project), marts.contents(standard))


def test_delta_tables_give_the_same_marts_without_their_overwritten_files(new_project, standard, tmp_path):
    layouts.write_delta(tmp_path, DECOYS.tables())
    layouts.write_delta(tmp_path, FEED.tables())
    project = new_project(reltio_path=str(tmp_path))
    project.run()
    marts.assert_same(marts.contents(project), marts.contents(standard))


def test_a_new_type_and_attribute_appear_and_activities_are_optional(new_project):
    feed = Feed().add(entity("A", Name="Ana"), *merged("B", "A", T1), unlink("B", "A", T1 + 9000, 2))

    def tables():
        return {name: table for name, table in layouts.struct_tables(feed).items() if name != "activities"}

    project = built(new_project, tables())
    assert project.rows("select entity_id, evidence from mdm__split_history") == [("B", "links")]

    feed.add(entity("A", T1, 2, Name="Ana", Rank="First"), entity("P", type="Product", Dose="5 mg"))
    project.load("reltio", tables())
    project.run("+mdm__attributes +mdm__entities")
    assert project.rows("select entity_type from mdm__entities order by 1") == [("HCP",), ("Product",)]
    assert project.rows("select value from mdm__attributes order by 1") == [("5 mg",), ("Ana",), ("First",)]
