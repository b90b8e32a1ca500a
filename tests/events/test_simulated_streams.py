"""Random histories, sent as a disordered stream, against the simulator's truth."""

import pytest

from tests.support import delivery, marts, truth
from tests.support.events import event_table
from tests.support.simulator import ACTIONS, simulate


def without(*actions):
    return tuple(name for name in ACTIONS if name not in actions)


def keys_moved_before_merges(**habits):
    """In these, a key that moved between two records before they merged must stay with the second."""
    actions = without("drop_key", "reuse_key", "merge_on_the_fly", "detach_winner")
    return simulate([4140, 4196, 4229], actions=actions, **habits)


# A split event names two ids, and only keys tell where the cluster's other members went.
# So a tenant here either unmerges, or has ids that keys do not follow.
UNFOLLOWED = ("move_key", "drop_key", "reuse_key", "detach_winner")
STREAMED = [
    *simulate(range(48), actions=without(*UNFOLLOWED)),
    *simulate(range(48, 64), actions=without("plain_unmerge", "tree_unmerge", "detach_winner")),
    *keys_moved_before_merges(),
]
# A merge on the fly has no event of its loser to be dated by.
UNTIMED = [
    *simulate(range(200, 264), actions=without(*UNFOLLOWED, "merge_on_the_fly"), times_merges=False),
    *keys_moved_before_merges(times_merges=False),
]
TENANTS = simulate(range(64))


@pytest.fixture(scope="module")
def stream_alone(new_project):
    """The events are dealt over the event table and an additional one."""
    project = new_project(event_rti_schema="stream", event_rti_tables=["event_rti", "more_events"])
    events = delivery.streamed(STREAMED)
    project.load("stream", {"EVENT_RTI": event_table(events[::2]), "MORE_EVENTS": event_table(events[1::2])})
    project.run()
    return project


@pytest.fixture(scope="module")
def stream_and_tables(new_project):
    project = new_project(reltio_schema="reltio", event_rti_schema="stream")
    project.load("reltio", delivery.appended(TENANTS).tables())
    project.load("stream", {"event_rti": event_table(delivery.streamed(TENANTS))})
    project.run()
    return project


@pytest.mark.parametrize("check", [*truth.PRESENT, *truth.PAST])
def test_the_stream_alone_gives_the_truth(stream_alone, check):
    check(stream_alone, STREAMED)


@pytest.mark.parametrize("check", [*truth.PRESENT, *truth.PAST, truth.check_split_users])
def test_the_stream_beside_the_tables_counts_nothing_twice(stream_and_tables, check):
    check(stream_and_tables, TENANTS)


def test_a_sound_stream_raises_no_false_alarm(stream_alone, stream_and_tables):
    for project in (stream_alone, stream_and_tables):
        assert marts.with_issue(project, "deleted_winner")
    sql = "select object_id, issue_type from mdm__data_issues where issue_type <> 'deleted_winner'"
    assert stream_and_tables.rows(sql) == []
    # This one gave all its keys away before it merged.
    assert stream_alone.rows(sql) == [("s4229_c7", "unconfirmed_winner")]


def test_events_arriving_over_two_runs_equal_one_build(stream_alone, new_project):
    project = new_project(**stream_alone.vars)
    events = delivery.streamed(STREAMED)
    for arrived in (events[: len(events) // 2], events):
        project.load(
            "stream", {"EVENT_RTI": event_table(arrived[::2]), "MORE_EVENTS": event_table(arrived[1::2])}
        )
        project.run()
    marts.assert_same(marts.contents(project), marts.contents(stream_alone))


def test_where_keys_can_mislead_the_wrong_winners_are_listed_and_few_others(new_project):
    tenants = simulate(range(10_100, 10_200))
    project = new_project(event_rti_schema="stream")
    project.load("stream", {"event_rti": event_table(delivery.streamed(tenants))})
    project.run()
    wrong, listed = truth.wrong_winners(project, tenants), marts.with_issue(project, "unconfirmed_winner")
    assert wrong and wrong <= listed
    assert len(listed) < 0.02 * sum(len(tenant.truth.statuses) for tenant in tenants)
