"""An erasure waits for lineage that is whole and current, however the models are run."""

import graphlib

import pytest

from tests.macros.installed import install
from tests.support import marts
from tests.support.clock import T0, T1, T2, T3, T4, utc
from tests.support.events import event_table, snapshot
from tests.support.project import HISTORY
from tests.support.reltio import Feed, crosswalk, entity, holding, merged, unlink

# B leaves A with its key, C joins A, and then A is removed.
MONDAY = [entity("A", Name="secret"), holding("B", "b", T0), holding("C", "c", T0), *merged("B", "A", T1)]
MONDAY += [entity("A", T1, 2, keys=[crosswalk("CRM", "b")], Name="secret")]
TUESDAY = [unlink("B", "A", T2, 2), entity("A", T2, 3, Name="secret"), *merged("C", "A", T3)]
TUESDAY += [entity("B", T2, 2, keys=[crosswalk("CRM", "b")])]
REMOVAL = snapshot(entity("A", T4), "ENTITY_REMOVED_GDPR")
ERASE_A = {"ids": ["A"], "confirm": True}


@pytest.fixture(scope="module")
def monday(new_project):
    """Built, with Tuesday's rows waiting in the source."""
    project = new_project(reltio_schema="reltio", event_rti_schema="stream")
    project.load("reltio", Feed().add(*MONDAY).tables())
    project.load("stream", {"event_rti": event_table([])})
    project.run()
    project.load("reltio", Feed().add(*MONDAY, *TUESDAY).tables())
    return project


@pytest.fixture
def project(monday, tmp_path):
    return monday.copy(tmp_path)


@pytest.fixture
def removed(project):
    project.load("stream", {"event_rti": event_table([REMOVAL])})
    return project


def assert_only_b_is_left(project):
    assert marts.erased_ids(project) == {"A", "C"}
    assert marts.holding(project, "secret") == []
    assert project.rows("select * exclude (mdm_system, is_inferred) from mdm__winner_history") == [
        ("B", "A", utc(T1), utc(T2))
    ]
    periods = "select source_key, winner_id, valid_from from mdm__source_key_history order by valid_from"
    assert project.rows(periods) == [("b", "B", utc(T0)), ("b", "A", utc(T1)), ("b", "B", utc(T2))]


@pytest.mark.parametrize(
    "selections", [["+mdm__current_winners"], [HISTORY, "path:models/marts"]], ids=["winners", "marts"]
)
def test_a_removal_waits_for_the_models_that_a_selection_left_behind(removed, selections):
    outcomes = [removed.run(select) for select in selections]
    assert "GDPR removal events are waiting" in outcomes[-1].messages
    assert marts.erased_ids(removed) == set()
    removed.run()
    assert_only_b_is_left(removed)


def test_a_job_with_a_command_for_each_model_erases_as_one_command_does(removed):
    models = removed.manifest().nodes
    parents = {id: node.depends_on.nodes for id, node in models.items() if id.startswith("model.")}
    for id in graphlib.TopologicalSorter(parents).static_order():
        if id in parents and not models[id].is_ephemeral:
            assert "waiting" not in removed.run(models[id].name).messages
    assert_only_b_is_left(removed)


@pytest.mark.parametrize("selector", ["lineage", "reltio"])
def test_a_selector_completes_a_removal(removed, selector):
    removed.dbt("run", "--selector", selector)
    assert_only_b_is_left(removed)


def test_a_project_that_builds_only_the_names_completes_a_removal(removed):
    removed.dbt(
        "build",
        "--selector",
        "names",
        "--exclude-resource-type",
        "unit_test",
        vars={"mdm_names_enabled": True},
    )
    assert_only_b_is_left(removed)


def test_a_project_whose_marts_are_views_completes_a_removal(removed, tmp_path):
    settings = "models: {mdm_lineage: {marts: {+materialized: view}}}"
    project = install(tmp_path / "views", {}, settings, event_rti_schema="stream")
    removed.copy(project.folder)
    project.run()
    assert marts.holding(project, "secret") == []
    project.run()
    assert_only_b_is_left(project)


def test_emptied_lineage_is_not_taken_for_a_past_that_nobody_shares(removed):
    removed.run()
    before = marts.kept(removed)
    removed.dbt("run", "--empty")
    removed.run("mdm__current_winners mdm__source_keys")
    assert "unfinished or empty" in removed.operation("mdm_erase", ERASE_A, check=False).messages
    marts.assert_same(marts.kept(removed), before)


def test_the_operation_refuses_lineage_that_is_behind_the_history(project):
    project.run(HISTORY)
    outcome = project.operation("mdm_erase", ERASE_A, check=False)
    assert not outcome.success and "is older than" in outcome.messages
    assert marts.erased_ids(project) == set()


def test_the_operation_refuses_after_a_killed_run(project, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("dbt.task.run.RunTask.after_run", lambda *_: None)
        project.run(HISTORY)
    assert "unfinished" in project.operation("mdm_erase", ERASE_A, check=False).messages
    assert marts.erased_ids(project) == set()


def test_the_operation_refuses_between_a_reset_and_the_next_build(project):
    project.operation("mdm_reset_history", {"confirm": True})
    assert "Nothing was erased" in project.operation("mdm_erase", ERASE_A, check=False).messages


def test_commands_that_build_no_model_do_not_hold_an_erasure_up(project):
    project.run()
    for command in (["test", "--exclude-resource-type", "unit_test"], ["compile"], ["seed"]):
        project.dbt(*command)
    project.operation("mdm_erase", ERASE_A)
    assert_only_b_is_left(project)
