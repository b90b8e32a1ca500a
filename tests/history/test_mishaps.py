"""Kept history through emptied sources, failed runs and resets."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support import marts
from tests.support.clock import T0, T1, T2, T3, utc
from tests.support.reltio import Feed, activity, crosswalk, entity, merged, unlink

ROWS = [
    entity("A", keys=[crosswalk("CRM", "1")], Name="Ana"),
    entity("C", keys=[crosswalk("CRM", "3")]),
    *merged("B", "A", T1),
    *merged("C", "A", T1),
    unlink("C", "A", T2, 2),
    activity(["C"], T2, "ines"),
]
HISTORIES = ["mdm__winner_history", "mdm__merge_history", "mdm__split_history", "mdm__source_key_history"]


@pytest.fixture(scope="module")
def first_run(new_project):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", Feed().add(*ROWS).tables())
    project.run()
    return project


@pytest.fixture
def project(first_run, tmp_path):
    return first_run.copy(tmp_path)


def test_coverage_says_from_when_history_is_kept(first_run):
    (coverage,) = first_run.records("select * from mdm__coverage")
    assert coverage.mdm_system == "reltio"
    assert utc(T0) <= coverage.earliest_event_at <= utc(T1)
    assert coverage.latest_event_at == utc(T2)
    # Local time would be hours off.
    assert abs(coverage.history_kept_from - datetime.now(UTC).replace(tzinfo=None)) < timedelta(hours=1)


def test_a_source_that_is_suddenly_empty_rewrites_no_history(project, first_run):
    project.load("reltio", Feed().tables())
    project.run(check=False)
    marts.assert_same(marts.kept(project), marts.kept(first_run))
    marts.assert_same(marts.contents(project, HISTORIES), marts.contents(first_run, HISTORIES))

    project.load("reltio", Feed().add(*ROWS).tables())
    project.run()
    marts.assert_same(marts.contents(project), marts.contents(first_run))


def test_a_link_that_vanishes_from_the_source_stands_and_is_an_issue(project):
    project.execute(
        "delete from reltio.links where loserId = 'B'; delete from reltio.merges where loserId = 'B'"
    )
    project.run()
    assert project.rows("select winner_id from mdm__current_winners where entity_id = 'B'") == [("A",)]
    assert marts.with_issue(project, "kept_link_vanished") == {"B"}


def test_the_run_after_a_failed_one_completes_the_history(project, first_run, new_project):
    later = [
        unlink("B", "A", T3, 2),
        activity(["B"], T3, "kofi"),
        entity("B", T3, keys=[crosswalk("CRM", "2")]),
    ]
    tables = Feed().add(*ROWS, *later).tables()
    project.load("reltio", tables)
    # Activities fail only when read, so the other logs are written first.
    project.execute(
        """alter table reltio.activities rename to unreachable;
        create view reltio.activities as
        select * from reltio.unreachable where if(activityUser = 'kofi', error('storage went away'), true)"""
    )
    assert "storage went away" in project.failure()
    after = marts.kept(project)
    assert not any(rows - after[table] for table, rows in marts.kept(first_run).items())

    project.execute("drop view reltio.activities; alter table reltio.unreachable rename to activities")
    project.run()
    undisturbed = new_project(reltio_schema="reltio")
    undisturbed.load("reltio", tables)
    undisturbed.run()
    marts.assert_same(marts.contents(project), marts.contents(undisturbed))


def test_a_reset_only_shows_what_it_would_remove_until_confirmed(project, first_run):
    messages = project.operation("mdm_reset_history").messages
    assert "confirm" in messages and "int_mdm__kept_" in messages
    marts.assert_same(marts.kept(project), marts.kept(first_run))


def test_a_confirmed_reset_forgets_the_tenant_before_the_clone(project):
    project.load(
        "reltio", Feed().add(entity("X", keys=[crosswalk("CRM", "9")]), *merged("Y", "X", T3)).tables()
    )
    project.operation("mdm_reset_history", {"confirm": True})
    project.run()
    assert project.rows("select entity_id from mdm__current_winners order by 1") == [("X",), ("Y",)]
    assert project.rows("select source_key from mdm__source_key_history") == [("9",)]
    assert project.rows("select * from mdm__split_history") == []
    assert project.rows("select * from mdm__data_issues") == []
