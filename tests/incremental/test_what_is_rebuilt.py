"""Which rows a later run makes again, and that no way of running dbt leaves a stale one."""

import shutil

import pyarrow
import pytest

from tests.support import marts
from tests.support.clock import HOUR, SECOND, T0, T1, T2, T3
from tests.support.project import ROOT, Project
from tests.support.reltio import Feed, crosswalk, entity, interaction, link, merged, unlink

FIRST_DAY = [
    *(entity(id, keys=[crosswalk("CRM", id)], Name=f"Name of {id}") for id in ("A", "B", "C", "still")),
    interaction("visit", {"Guest": ["B", "still"]}),
    *merged("C", "A", T1),
    # The second day changes one fact about each of these three, and none of their own rows.
    *(entity(id, keys=[crosswalk("ERP", id)]) for id in ("key-dropped", "merged-earlier", "carried-earlier")),
    link("key-dropped", "A", T1),
    entity("merged-earlier", T0 + HOUR, 2, keys=[crosswalk("ERP", "merged-earlier", retired=T0 + HOUR)]),
    link("merged-earlier", "still", T3, 2),
    link("carried-earlier", "merged-earlier", T1),
]
SECOND_DAY = [
    *merged("B", "A", T2),
    unlink("C", "A", T2, 2),
    entity("A", T2, 2, keys=[crosswalk("CRM", "A"), crosswalk("CRM", "B")], Name="New name"),
    link("merged-earlier", "still", T2),
]
# A cell of the record that never changes, in each kind of incremental table.
CELLS = {
    "mdm__entities": "entity_type",
    "int_mdm__attribute_values": "value",
    "mdm__source_keys": "winner_id",
    "mdm__interaction_members": "role",
}


def tamper(project):
    for table, column in CELLS.items():
        project.execute(f"update {table} set {column} = 'tampered' where entity_id = 'still'")


def left_alone(project):
    """The tables in which the tampered cell was not made again."""
    return set(marts.holding(project, "tampered")) & set(CELLS)


@pytest.fixture(scope="module")
def first_day(new_project):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", Feed().add(*FIRST_DAY, entity("vanishes", Name="Gone")).tables())
    project.run()
    return project


@pytest.fixture(scope="module")
def expected(new_project):
    """Both days' marts, from one build."""
    project = new_project(reltio_schema="reltio")
    project.load("reltio", Feed().add(*FIRST_DAY, *SECOND_DAY).tables())
    project.run()
    return marts.contents(project)


@pytest.fixture
def project(first_day, tmp_path):
    """Built on the first day, with the second day's rows waiting."""
    project = first_day.copy(tmp_path)
    project.load("reltio", Feed().add(*SECOND_DAY).tables(), append=True)
    project.execute("delete from reltio.entities where uri = 'entities/vanishes'")
    return project


def test_the_second_day_equals_one_build(project, expected):
    project.run()
    marts.assert_same(marts.contents(project), expected)


def test_an_unchanged_record_is_left_alone(project):
    tamper(project)
    project.run()
    assert left_alone(project) == set(CELLS)
    assert project.rows("select winner_id from mdm__interaction_members where entity_id = 'B'") == [("A",)]
    assert project.rows("select winner_id from mdm__source_keys where source_key = 'C'") == [("C",)]


def test_a_row_mended_in_place_counts_and_so_does_one_that_vanished(project):
    project.execute(
        "update reltio.entities set attributes = replace(attributes, 'Name of still', 'Mended');"
        "delete from reltio.entities where uri = 'entities/C'"
    )
    project.run()
    values = project.rows("select entity_id, value from mdm__attributes order by 1")
    assert values == [("A", "New name"), ("still", "Mended")]


def test_a_late_unreadable_row_is_an_issue_until_it_is_replaced(project):
    project.load("reltio", Feed().add(entity("late", T0 - HOUR, attributes="{")).tables(), append=True)
    project.run()
    assert marts.with_issue(project, "unreadable_json") == {"late"}
    project.load("reltio", Feed().add(entity("late", T3, 2)).tables(), append=True)
    project.run()
    assert marts.with_issue(project, "unreadable_json") == set()


@pytest.mark.parametrize(
    "runs",
    [
        pytest.param([{"select": "+mdm__entities"}, {"select": "marts"}], id="marts before their parents"),
        pytest.param([{"exclude": "int_mdm__latest_objects"}], id="a parent left out"),
        pytest.param([{"exclude": "int_mdm__record_changes"}], id="a journal left out"),
        pytest.param(
            [{"select": "+int_mdm__lineage_changes", "full_refresh": True}], id="journals refreshed"
        ),
    ],
)
def test_the_run_after_partial_ones_leaves_nothing_stale(project, expected, runs):
    for options in [*runs, {}]:
        project.run(**options)
    marts.assert_same(marts.contents(project), expected)


def test_marts_refreshed_alone_for_another_date_return_to_the_present(project):
    status = "select status from mdm__entities where entity_id = 'ending'"
    project.load("reltio", Feed().add(entity("ending", endDate=T1)).tables(), append=True)
    project.run()
    project.run("marts", full_refresh=True, vars={"mdm_as_of": "2020-01-01"})
    assert project.rows(status) == [("live",)]
    project.run()
    assert project.rows(status) == [("ended",)]


def test_a_model_refreshed_alone_during_a_reload_gets_its_rows_back(project, expected):
    project.run()
    project.execute("create table reltio.spare as from reltio.entities; delete from reltio.entities")
    project.run("int_mdm__latest_objects", full_refresh=True)
    project.execute("insert into reltio.entities from reltio.spare")
    project.run()
    marts.assert_same(marts.contents(project), expected)


def test_models_run_one_part_at_a_time_stay_incremental(project):
    tamper(project)
    project.run(exclude="int_mdm__key_contests+ int_mdm__attribute_values+")
    project.run("int_mdm__key_contests+ int_mdm__attribute_values+")
    assert left_alone(project) == set(CELLS)


def test_only_each_models_last_mark_is_carried_on(project):
    project.run("+int_mdm__latest_objects")
    project.run("int_mdm__progress")
    marks = "select step_no from int_mdm__progress where model_name = 'int_mdm__latest_objects'"
    assert project.rows(marks) == [(2,)]


def test_a_run_with_empty_inputs_is_made_good(project, expected):
    project.run("+int_mdm__lineage_changes")
    project.dbt("run", "--select", "mdm__entities", "--empty")
    project.run()
    marts.assert_same(marts.contents(project), expected)


def test_a_journal_run_with_empty_inputs_still_shows_what_vanished(project, expected):
    project.dbt("run", "--select", "int_mdm__record_changes", "--empty")
    project.run()
    marts.assert_same(marts.contents(project), expected)


@pytest.mark.parametrize(
    "mishap",
    [
        "delete from mdm__entities where entity_id = 'still'",
        "drop table int_mdm__progress",
        "drop table int_mdm__record_changes",
    ],
)
def test_an_edited_or_dropped_table_is_made_good(project, expected, mishap):
    project.execute(mishap)
    project.run()
    marts.assert_same(marts.contents(project), expected)


def test_key_history_restored_from_a_backup_catches_up(project, expected):
    project.execute("create table backup as select * from int_mdm__kept_key_holders")
    project.run()
    project.execute("create or replace table int_mdm__kept_key_holders as select * from backup")
    tamper(project)
    project.run()
    assert "mdm__source_keys" not in left_alone(project)
    keys = ["mdm__source_keys", "mdm__source_key_history"]
    marts.assert_same(marts.contents(project, keys), {table: expected[table] for table in keys})


def test_a_changed_var_reaches_unchanged_records(project):
    dropped, taken = (
        entity("from", T3, 2, keys=[]),
        entity("to", T3 + 3 * SECOND, keys=[crosswalk("CRM", "moved")]),
    )
    rows = Feed().add(entity("from", keys=[crosswalk("CRM", "moved")]), dropped, taken)
    project.load("reltio", rows.tables(), append=True)
    gap = (
        "select epoch(max(valid_from) - max(valid_to)) from mdm__source_key_history"
        " where source_key = 'moved'"
    )

    project.run()
    assert project.rows(gap) == [(3,)]
    project.run(vars={"mdm_settle_seconds": 5})
    assert project.rows(gap) == [(0,)]


def test_a_new_spelling_and_a_new_link_reach_unchanged_names(new_project):
    project = new_project(reltio_schema="reltio", mdm_names_enabled=True)
    people = [entity(id, LastName=name, Country="RU") for id, name in [("A", "Щукарь"), ("B", "Орлик")]]
    project.load("reltio", Feed().add(*people).tables())
    project.dbt("seed")
    project.run("+mdm__transliterated_names")
    names = "select entity_id, last_name_latin from mdm__transliterated_names order by 1"
    assert project.rows(names) == [("A", "Shchukar"), ("B", "Orlik")]

    project.execute("insert into mdm_name_lexicon (lexicon, native, latin) values ('ru', 'Щукарь', 'Pike')")
    project.load("reltio", Feed().add(*merged("B", "A", T1)).tables(), append=True)
    project.run("+mdm__transliterated_names")
    assert project.rows(names) == [("A", "Pike")]


def test_a_release_that_changes_one_macro_builds_everything(first_day, tmp_path):
    release = tmp_path / "release"
    for folder in ("models", "macros", "seeds"):
        shutil.copytree(ROOT / folder, release / folder)
    shutil.copy(ROOT / "dbt_project.yml", release)
    with (release / "macros/rules.sql").open("a") as macros:
        macros.write("{% macro mdm_new_rule() %}{% endmacro %}")
    project = Project(tmp_path, first_day.vars, project_dir=release)
    shutil.copy(first_day.database, project.database)

    tamper(project)
    project.run()
    assert left_alone(project) == set()


def test_a_journal_that_has_tripled_starts_again(project, expected):
    churn = pyarrow.table(
        {"object_id": ["gone"] * 20_000, "amount": [1, -1] * 10_000, "change_no": [2] * 20_000}
    )
    project.load("main", {"int_mdm__record_changes": churn}, append=True)
    project.run()
    assert project.rows("select count(*) < 100 from int_mdm__record_changes") == [(True,)]
    marts.assert_same(marts.contents(project), expected)
