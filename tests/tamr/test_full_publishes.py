"""Lineage inferred from one run of full publishes, which carries every story and simulated tenant."""

from collections import Counter

import pytest

from tests.support import marts, truth
from tests.support.clock import DAY, T0, T1, T2, utc
from tests.tamr.publish import Publish
from tests.tamr.simulator import LATE, Tenant

ROUNDS = 6
IN_STEP = [Tenant(seed, ROUNDS) for seed in range(30)]
OUT_OF_STEP = [Tenant(100 + seed, ROUNDS, late=LATE[seed % 4]) for seed in range(40)]
# In these, an unmerge is followed by a merge of the former winner before the late dataset has shown it.
OUT_OF_STEP += [Tenant(seed, ROUNDS, late=["id_mapping"]) for seed in (314, 318, 1063)]
OUT_OF_STEP += [Tenant(1022, ROUNDS, late=["records", "source_records"])]

# In these, a key comes or goes as its record merges or splits, or an id leaves with one that it never won.
HABITS = {
    "add_members_key": [10374, 10440, 10451],
    "drop_members_key": [20096, 20191, 20222, 20245],
    "unmerge_with_sibling": range(30000, 30020),
}
RESTLESS = [Tenant(seed, ROUNDS, habits=[habit]) for habit, seeds in HABITS.items() for seed in seeds]
RESTLESS += [
    Tenant(seed, ROUNDS, late=LATE[seed % 4], habits=["drop_members_key"])
    for seed in (60015, 60058, 60094, 60103)
]
TENANTS = IN_STEP + OUT_OF_STEP + RESTLESS

# Each story lists its publishes as {record: its keys}; the last one repeats.
STORIES = {
    "back": [{"A": "a", "B": "b"}, {"A": "ab"}, {"A": "a", "B": "b"}],
    "lived": [{"A": "a", "B": "bc"}, *[{"A": "ab", "B": "c"}] * 2, {"A": "ab"}],
    "emptied": [{"A": "a", "B": "b"}, *[{"A": "ab", "B": ""}] * 3, {"A": "ab"}],
    "most": [{"A": "a", "B": "bcd", "Z": "z"}, {"A": "ab", "Z": "zcd"}],
    "tie": [{"A": "a", "B": "bc", "Z": "z"}, {"A": "ab", "Z": "zc"}],
    "keyless": [{"A": "a", "B": ""}, {"A": "a"}],
    "restored": [{"B": "b"}, {}, {"B": "b"}],
    "fresh": [{"A": "a", "B": "b"}, {"N": "ab"}],
    "leap": [{"A": "a", "B": "b", "C": "c"}, {"A": "ab", "C": "c"}, {"A": "a", "C": "cb"}],
    "adrift": [{"A": "a", "B": "b", "C": "c"}, {"A": "abc"}, {"A": "ab"}, {"A": "a", "B": "b"}],
    "relay": [
        {"A": "a", "B": "b", "C": "cde", "Z": "z"},
        {"A": "a", "B": "bcde", "Z": "z"},
        {"A": "abcde", "Z": "z"},
        {"C": "cde", "Z": "zab"},
    ],
    "outlast": [{"A": "a", "B": "b"}, {"A": "ab"}, {"B": "b"}],
    "swap": [{"A": "ax", "B": "b"}, {"A": "axb"}, {"B": "ab"}],
    "dissolved": [{"A": "a", "B": "bc"}, {"N": "abc"}, {"A": "a", "B": "bc"}],
    "again": [{"A": "a", "B": "bx"}, {"A": "abx"}, {"A": "a", "B": "bx"}, {"A": "ab"}],
    "later": [{"A": "ac", "B": "b"}, {"A": "acb"}, *[{"A": "ac", "B": "b"}] * 2, {"A": "a", "B": "bc"}],
    "spread": [{"A": "a", "B": "bc", "Z": "z"}, {"A": "abc", "Z": "z"}, {"A": "ab", "Z": "zc"}],
    "gap": [{"A": "a", "B": "b"}, {"A": "a"}, {"A": "a"}, {"A": "a"}, {"A": "ab"}],
}

# In these, records is a publish ahead of the keys.
KEYS_BEHIND = {
    "shed": [*[{"B": "bst"}] * 2, {"B": "b", "S": "st"}, {"S": "st"}],
    "parted": [*[{"A": "a", "B": "bst"}] * 2, {"A": "a", "B": "b", "S": "st"}, {"A": "ab", "S": "st"}],
    "brief": [
        {"A": "a", "B": "b", "C": "c"},
        {"A": "a", "B": "b", "C": "c"},
        {"A": "a", "B": "bc"},
        {"A": "abc"},
        {"A": "ac", "B": "b"},
    ],
}


def trailing(number):
    """B merges into A and leaves it, then A merges into Z. Only source_records is a publish behind."""
    a_keys = [*[("A", 0)] * 4, ("Z", 4)]
    b_keys = [("B", 0), *[("A", 1)] * 2, *[("B", 3)] * 2]
    now, before = min(number, 4), min(max(number - 1, 0), 4)
    publish = Publish().holding("trailZ", "trail-z")
    for id in {a_keys[now][0], b_keys[now][0]} - {"Z"}:
        publish.record(f"trail{id}")
    publish.tamr_id(f"trail{a_keys[now][0]}", "trail-uuid", at=T0 + a_keys[now][1] * DAY)
    for keys, (id, day) in [("a", a_keys[before]), ("bcd", b_keys[before])]:
        for key in keys:
            publish.source_record(f"trail{id}", f"trail-{key}", at=T0 + day * DAY)
    return publish


def stories(number):
    publish = trailing(number)
    for name, states in STORIES.items():
        for id, keys in states[min(number, len(states) - 1)].items():
            publish.holding(f"{name}{id}", *(f"{name}-{key}" for key in keys), at=None)

    for name, states in KEYS_BEHIND.items():
        for id in states[min(number + 1, len(states) - 1)]:
            publish.record(f"{name}{id}")
        for id, keys in states[min(number, len(states) - 1)].items():
            for key in keys:
                publish.source_record(f"{name}{id}", f"{name}-{key}", at=None)

    publish.holding("timedA", "timed-a").relationship("r1", "timedB", "backA")
    if number == 0:
        return publish.holding("timedB", "timed-b").tamr_id("timedB", "timed-uuid")
    return publish.source_record("timedA", "timed-b", at=T2).tamr_id("timedA", "timed-uuid", at=T2)


@pytest.fixture(scope="module")
def project(tamr_project, root):
    project = tamr_project()
    for number in range(ROUNDS + 1):
        Publish(stories(number), *(tenant.publish(number) for tenant in TENANTS)).write(root)
        project.run(None if number == ROUNDS else "+path:models/intermediate/history")
    return project


def winner(project, id):
    return project.rows(
        "select winner_id, winner_status from mdm__current_winners where entity_id = ?", [id]
    )[0]


def issues(project, id):
    return {
        kind for (kind,) in project.rows("select issue_type from mdm__data_issues where object_id = ?", [id])
    }


def test_the_simulation_has_every_kind_of_change():
    truths = [tenant.truth for tenant in IN_STEP]
    assert any(each.winner(merge.loser) not in merge[:2] for each in truths for merge in each.merges)
    assert {split.id == split.new for each in truths for split in each.splits} == {True, False}
    assert any("deleted" in each.statuses.values() for each in truths)


@pytest.mark.parametrize(
    "check",
    [
        truth.check_current_winners,
        truth.check_active_keys,
        truth.check_inactive_keys,
        truth.check_winner_history,
        truth.check_merges,
        truth.check_splits,
        truth.check_remerges,
        truth.check_last_merges,
    ],
)
def test_publishes_in_step_give_the_truth(project, check):
    check(project, IN_STEP)


def test_keys_resolve_to_the_right_record_on_every_past_date(project):
    sql = """select source_name, source_table, source_key, winner_id from mdm__source_key_history
        where valid_from <= $1 and coalesce(valid_to > $1, true)"""
    for at in IN_STEP[0].truth.key_winners:
        found = Counter(project.rows(sql, [utc(at)]))
        expected = [(*key, id) for tenant in IN_STEP for key, id in tenant.truth.key_winners[at].items()]
        assert [row for row in expected if found[row] != 1] == []


@pytest.mark.parametrize("check", [truth.check_current_winners, truth.check_active_keys])
def test_datasets_out_of_step_end_at_the_truth(project, check):
    check(project, OUT_OF_STEP)


@pytest.mark.parametrize("tenant", RESTLESS, ids=lambda tenant: tenant.prefix)
def test_keys_that_come_and_go_mislead_no_merge_or_split(project, tenant):
    truth.check_current_winners(project, [tenant])
    assert not any(id.startswith(tenant.prefix) for id in marts.with_issue(project, "unconfirmed_winner"))


def test_datasets_out_of_step_leave_no_false_merge(project):
    found = project.rows("select loser_id, winner_id from mdm__merge_history")
    for tenant in OUT_OF_STEP:
        true_losers = Counter(merge.loser for merge in tenant.truth.merges)
        losers = Counter(loser for loser, _ in found if loser.startswith(tenant.prefix))
        assert not losers - true_losers, (tenant.prefix, tenant.style)


def test_all_of_it_is_marked_as_inferred(project):
    for mart in ["mdm__winner_history", "mdm__merge_history", "mdm__split_history"]:
        assert project.rows(f"select distinct mdm_system, is_inferred from {mart}") == [("tamr", True)]


def test_a_retired_id_and_its_keys_resolve_from_the_time_they_moved(project):
    merges = project.rows("select winner_id, merged_at from mdm__merge_history where loser_id = 'timedB'")
    assert merges == [("timedA", utc(T2))]
    sql = """select source_name, winner_id from mdm__source_key_history
        where source_key in ('timed-b', 'timed-uuid')
        and valid_from <= $1 and coalesce(valid_to > $1, true)"""
    assert sorted(project.rows(sql, [utc(T1)])) == [("crm", "timedB"), ("tamr_id", "timedB")]
    assert sorted(project.rows(sql, [utc(T2)])) == [("crm", "timedA"), ("tamr_id", "timedA")]
    assert project.rows("select start_id, start_winner_id from mdm__relations") == [("timedB", "timedA")]


def test_a_key_that_goes_and_comes_back_with_no_times_has_three_periods(project):
    periods = project.records("from mdm__source_key_history where source_key = 'back-b' order by valid_from")
    assert [period.winner_id for period in periods] == ["backB", "backA", "backB"]
    assert [period.valid_to for period in periods] == [periods[1].valid_from, periods[2].valid_from, None]
    assert project.rows("select winner_id from mdm__source_keys where source_key = 'back-b'") == [("backB",)]
    splits = project.rows(
        "select former_winner_id, new_winner_id from mdm__split_history where entity_id = 'backB'"
    )
    assert splits == [("backA", "backB")]


@pytest.mark.parametrize("id", ["livedB", "emptiedB", "keylessB", "gapB", "shedB"])
def test_a_record_whose_last_keys_did_not_move_as_it_left_was_deleted(project, id):
    assert winner(project, id) == (id, "deleted")
    assert project.rows("select count(*) from mdm__merge_history where loser_id = ?", [id]) == [(0,)]


def test_a_key_that_leaves_a_record_which_lives_on_is_an_issue(project):
    assert "key_left_live_record" in issues(project, "livedB")


def test_the_winner_took_most_keys_and_a_tie_is_an_issue(project):
    assert winner(project, "mostB") == ("mostZ", "live")
    assert "tied_merge" not in issues(project, "mostB")
    assert winner(project, "tieB") in [("tieA", "live"), ("tieZ", "live")]
    assert "tied_merge" in issues(project, "tieB")


def test_only_the_last_keys_choose_the_winner(project):
    assert winner(project, "partedB") == ("partedA", "live")


def test_a_record_that_splits_off_as_its_winner_merges_is_not_the_new_winner(project):
    assert winner(project, "relayA") == winner(project, "relayB") == ("relayZ", "live")
    assert winner(project, "relayC") == ("relayC", "live")
    assert (winner(project, "trailA"), winner(project, "trailB")) == (("trailZ", "live"), ("trailB", "live"))


def test_a_record_that_splits_off_as_its_winner_is_deleted_does_not_inherit_it(project):
    assert winner(project, "outlastA") == ("outlastA", "deleted")
    assert winner(project, "outlastB") == ("outlastB", "live")


@pytest.mark.parametrize(
    ("story", "loser", "won"), [("swap", "A", "B"), ("dissolved", "N", "B"), ("again", "B", "A")]
)
def test_a_record_can_merge_into_one_that_it_was_merged_with_before(project, story, loser, won):
    assert winner(project, story + loser) == (story + won, "live")


def test_a_key_that_moves_to_a_record_long_after_its_split_is_an_issue(project):
    assert issues(project, "laterA") == {"key_left_live_record"}


def test_a_loser_is_an_issue_once_all_its_keys_are_with_other_records(project):
    assert (winner(project, "leapB"), issues(project, "leapB")) == (("leapA", "live"), {"unconfirmed_winner"})
    assert (winner(project, "spreadB"), issues(project, "spreadB")) == (("spreadA", "live"), set())


def test_a_merge_is_seen_though_records_shows_it_undone_before_the_keys_show_it(project):
    assert project.rows("select winner_id from mdm__merge_history where loser_id = 'briefB'") == [("briefA",)]
    assert (winner(project, "briefB"), winner(project, "briefC")) == (("briefB", "live"), ("briefA", "live"))


def test_a_deleted_record_that_returns_is_live_and_no_split(project):
    assert winner(project, "restoredB") == ("restoredB", "live")
    assert project.rows("select count(*) from mdm__split_history where entity_id = 'restoredB'") == [(0,)]


def test_records_can_merge_into_a_new_one(project):
    assert winner(project, "freshA") == winner(project, "freshB") == ("freshN", "live")


def test_a_losers_key_resolves_to_its_present_holder(project):
    assert project.rows("select winner_id from mdm__source_keys where source_key = 'leap-b'") == [("leapC",)]


def test_a_loser_whose_keys_were_gone_before_a_split_keeps_its_winner_and_is_an_issue(project):
    assert winner(project, "adriftC") == ("adriftA", "live")
    assert issues(project, "adriftC") == {"unconfirmed_winner"}


def test_true_merges_and_splits_raise_no_issue(project):
    prefixes = tuple(tenant.prefix for tenant in IN_STEP)
    found = project.rows(
        "select object_id, issue_type, detail from mdm__data_issues where issue_type != 'deleted_winner'"
    )
    assert [row for row in found if row[0].startswith(prefixes)] == []


def test_a_repeated_publish_and_a_full_refresh_change_nothing(project, root, tmp_path):
    Publish(stories(ROUNDS), *(tenant.publish(ROUNDS) for tenant in TENANTS)).write(root)
    again = project.copy(tmp_path)
    again.build(full_refresh=True, exclude="resource_type:unit_test")
    marts.assert_same(marts.kept(again), marts.kept(project))
    marts.assert_same(marts.contents(again), marts.contents(project))
