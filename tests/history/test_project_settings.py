"""dbt lets the installing project's settings override the package's. None may cost history."""

import pytest

from tests.macros.installed import install
from tests.support import marts
from tests.support.clock import T1, T2
from tests.support.events import event_table, snapshot
from tests.support.reltio import Feed, crosswalk, entity, merged, unlink

FIRST = Feed().add(entity("A", keys=[crosswalk("CRM", "1")]), *merged("B", "A", T1))
OVERWRITTEN = Feed().add(entity("A", keys=[crosswalk("CRM", "1")]), unlink("B", None, T2, 2))


@pytest.fixture(scope="module")
def built(new_project):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", FIRST.tables())
    project.run()
    project.load("reltio", OVERWRITTEN.tables())
    return project


def with_settings(built, folder, settings):
    project = install(folder, {}, f"models: {settings}")
    built.copy(folder)
    return project


@pytest.mark.parametrize(
    ("settings", "select", "named"),
    [
        ("{+materialized: table}", None, "materialized: table"),
        ("{+materialized: view}", None, "materialized: view"),
        (
            "{mdm_lineage: {intermediate: {+materialized: table}}}",
            "int_mdm__kept_links",
            "materialized: table",
        ),
        ("{+full_refresh: true}", None, "full_refresh: True"),
        (
            "{+incremental_strategy: insert_overwrite}",
            "mdm__entities",
            "incremental_strategy: insert_overwrite",
        ),
        ("{+unique_key: mdm_system}", None, "unique_key: mdm_system"),
    ],
)
def test_a_setting_that_would_overwrite_rows_stops_the_build(built, tmp_path, settings, select, named):
    project = with_settings(built, tmp_path, settings)
    assert f"Your dbt_project.yml sets `{named}`" in project.failure(select)
    marts.assert_same(marts.kept(project), marts.kept(built))


def test_a_setting_that_would_show_raw_events_stops_the_build(built, tmp_path):
    project = with_settings(built, tmp_path, "{mdm_lineage: {staging: {+materialized: view}}}")
    project.load("stream", {"event_rti": event_table([snapshot(entity("A", Name="secret"))])})
    assert "would show the events of erased ids" in project.failure(vars={"event_rti_schema": "stream"})
    assert marts.holding(project, "secret") == []


@pytest.mark.parametrize(("mart", "erased"), [("mdm__source_key_history", 1), ("mdm__source_keys", 0)])
def test_an_erasure_goes_without_a_disabled_mart_unless_it_reads_it(built, tmp_path, mart, erased):
    project = with_settings(built, tmp_path, f"{{mdm_lineage: {{marts: {{{mart}: {{+enabled: false}}}}}}}}")
    project.run()
    outcome = project.operation("mdm_erase", {"ids": ["A"], "confirm": True}, check=False)
    assert project.rows("select count(*) from int_mdm__kept_erased_ids") == [(erased,)]
    assert ("missing or disabled" in outcome.messages) == (not erased)


@pytest.mark.parametrize(
    "settings",
    [
        "{crm: {+materialized: view}}",
        "{+incremental_strategy: delete+insert, +full_refresh: false}",
        "{mdm_lineage: {marts: {+materialized: table}}}",
    ],
)
def test_other_settings_change_no_answer(built, tmp_path, settings):
    project, plain = with_settings(built, tmp_path / "set", settings), built.copy(tmp_path / "plain")
    for each in (project, plain):
        each.run()
    assert project.rows("select entity_id, former_winner_id from mdm__split_history") == [("B", "A")]
    marts.assert_same(marts.contents(project), marts.contents(plain))


@pytest.mark.parametrize("command", ["run", "build"])
def test_a_connection_that_sorts_downward_stops_before_any_model(built, tmp_path, command):
    project = built.copy(tmp_path).with_duckdb_settings(default_order="desc")
    outcome = project.dbt(command, "--select", "+mdm__current_winners", check=False)
    assert not outcome.success
    assert "Your connection sets `default_order: desc`" in outcome.messages
    assert outcome.named("success") == set()
    marts.assert_same(marts.kept(project), marts.kept(built))
