"""Tables that overwrite their rows, built after each batch, still give the whole history."""

import pytest

from tests.support import delivery, layouts, marts, truth
from tests.support.clock import MINUTE, T0, T1, T2, T3, T4, T5, utc
from tests.support.reltio import Feed, crosswalk, entity, link, merged, unlink
from tests.support.simulator import simulate

ROUNDS = 7
TENANTS = simulate(range(64), ROUNDS)
HISTORIES = "+mdm__winner_history +mdm__merge_history +mdm__split_history +mdm__source_key_history"


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project(reltio_schema="reltio")
    for rounds in range(1, ROUNDS + 1):
        project.load("reltio", layouts.snowflake(delivery.upserted(TENANTS, rounds)))
        project.run(HISTORIES)
    project.run(full_refresh=True)
    return project


@pytest.mark.parametrize("check", [*truth.PRESENT, *truth.PAST, truth.check_split_users])
def test_with_one_change_per_batch_the_marts_equal_the_truth(project, check):
    check(project, TENANTS)


def test_an_overwritten_link_is_not_reported_as_vanished(project):
    assert project.rows("select distinct issue_type from mdm__data_issues") == [("deleted_winner",)]


def test_with_several_changes_per_batch_current_winners_equal_the_truth(new_project):
    # A link first seen as a removal with no winner cannot be traced to a deleted winner.
    tenants = simulate(range(64), 12, unlinks_on_delete=False)
    project = new_project(reltio_schema="reltio")
    for rounds in (6, 12):
        project.load("reltio", layouts.snowflake(delivery.upserted(tenants, rounds)))
        project.run("+mdm__current_winners")
    truth.check_current_winners(project, tenants)


def test_an_unmerge_that_erases_the_winner_survives_a_full_refresh(new_project):
    keys = [crosswalk("ERP", "1", table) for table in ("customers", "vendors", None)]
    project = new_project(reltio_schema="reltio")
    project.load("reltio", layouts.snowflake(Feed().add(entity("A", keys=keys), *merged("B", "A", T1))))
    project.run(HISTORIES)
    project.load("reltio", layouts.snowflake(Feed().add(entity("A", keys=keys), unlink("B", None, T2))))
    project.run()
    kept, coverage = marts.kept(project), project.rows("select * from mdm__coverage")

    project.run(full_refresh=True)

    periods = project.rows("select entity_id, winner_id, valid_from, valid_to from mdm__winner_history")
    assert periods == [("B", "A", utc(T1), utc(T2))]
    splits = project.rows("select entity_id, former_winner_id, split_at from mdm__split_history")
    assert splits == [("B", "A", utc(T2))]
    assert project.rows("select valid_from, valid_to from mdm__source_key_history") == [(utc(T0), None)] * 3
    marts.assert_same(marts.kept(project), kept)
    assert project.rows("select * from mdm__coverage") == coverage


def test_a_winner_that_was_merged_for_a_time_is_not_taken_for_deleted(new_project):
    """C is unmerged from B and deleted, just as B merges into A. Later B is unmerged."""
    first = [entity("A"), entity("B"), *merged("C", "B", T1)]
    second = [
        *[entity("A"), unlink("C", "B", T2), entity("C", T2 + 2 * MINUTE, 3, deleted=True)],
        *[entity("B", T2 + MINUTE, 2, linked=True), *merged("B", "A", T2 + MINUTE)],
    ]
    third = [*second[:3], entity("B", T3, 3), unlink("B", None, T3)]
    project = new_project(reltio_schema="reltio")
    for rows in (first, second, third):
        project.load("reltio", layouts.snowflake(Feed().add(*rows)))
        project.run("+mdm__current_winners")
        if rows is not first:
            winner = "select winner_id, winner_status from mdm__current_winners where entity_id = 'C'"
            assert project.rows(winner) == [("C", "deleted")]


def test_an_unmerge_that_names_an_earlier_winner_counts_if_the_record_is_live_again(new_project):
    """Each id goes from A to B. `back` returns to A and is unmerged; the rest close old links late."""
    winners, ids = [entity("A"), entity("B")], ("back", "stays", "leaves")
    closes = [unlink(id, "A", T3, 4) for id in ids]
    batches = [
        [*(entity(id) for id in ids), *(link(id, "A", T1) for id in ids)],
        [*(entity(id) for id in ids), *(link(id, "B", T2, 2) for id in ids)],
        [entity("back", T3, 3), entity("stays"), entity("leaves"), *closes],
        [
            *[entity("back", T5, 4, linked=True), link("back", "A", T5, 5), entity("stays"), closes[1]],
            *[entity("leaves", T4, 3), unlink("leaves", "B", T4, 5)],
        ],
    ]
    project = new_project(reltio_schema="reltio")
    for rows in batches:
        project.load("reltio", Feed().add(*winners, *rows).tables())
        project.run("+mdm__winner_history")

    periods = "select entity_id, valid_to from mdm__winner_history where winner_id = 'B' order by 1"
    assert project.rows(periods) == [("back", utc(T3)), ("leaves", utc(T4)), ("stays", None)]
