"""What the merge history says about each merge."""

from tests.support.clock import SECOND, T0, T1, T2, T3, T4
from tests.support.reltio import link, merge, merged, unlink
from tests.support.stories import stories, story


@story(
    *merged("B", "A", T1, type="GROUP_MERGE", rules=["SameEmail", "FuzzyName"], insertedTime=T1 + 90 * SECOND)
)
def test_a_merge_carries_its_type_rules_and_ingest_lag(seen):
    columns = "merge_type ingested_at ingest_lag_seconds undone_at is_inferred"
    assert seen("mdm__merge_history", columns) == [("GROUP_MERGE", T1 + 90 * SECOND, 90, None, False)]
    assert [sorted(rules) for rules in seen("mdm__merge_history", "match_rules")] == [
        ["FuzzyName", "SameEmail"]
    ]


@story(*merged("C", "B", T1), *merged("B", "A", T2), link("C", "A", T2, 2))
def test_a_merge_keeps_the_winner_of_its_day_beside_the_current_one(seen):
    assert seen("mdm__merge_history", "winner_id current_winner_id", loser_id="C") == [("B", "A")]


@story(link("B", "A", T1), merge("B", "A", T1 + 400, type="MANUAL"))
def test_a_link_and_its_merges_row_stamped_apart_are_one_merge(seen):
    assert seen("mdm__merge_history", "loser_id merge_type") == [("B", "MANUAL")]


@story(link("B", "A", T1), merge("B", "A", T3, type="MANUAL"))
def test_a_merges_row_known_only_from_a_resync_is_not_a_second_merge(seen):
    assert seen("mdm__merge_history", "loser_id winner_id") == [("B", "A")]


FLIPS = [*merged("B", "A", T1), unlink("B", "A", T2, 2), link("B", "A", T3, 3)]


@stories(
    merges_told_of_the_unmerge=[*FLIPS, merge("B", "A", T2, 2, deleted=True), merge("B", "A", T3, 3)],
    merges_not_told=[*FLIPS, merge("B", "A", T3, 3)],
    same_version_again=[*FLIPS, merge("B", "A", T3)],
    second_merge_only_in_links=FLIPS,
    resynced=[*FLIPS, merge("B", "A", T3, 3), *merged("B", "A", T4, 3)],
)
def test_a_pair_that_merges_again_has_two_merges_and_the_first_is_undone(seen):
    assert seen("mdm__merge_history", "merged_at undone_at") == [(T1, T2), (T3, None)]
    assert seen("mdm__split_history", "split_at remerged_at") == [(T2, T3)]
    assert seen.periods() == [("B", "A", T1, T2), ("B", "A", T3, None)]


@story(*merged("C", "B", T1), *merged("B", "A", T2), unlink("B", "A", T3, 2), unlink("C", "B", T4, 2))
def test_a_merge_is_not_undone_by_a_split_that_keeps_the_pair_together(seen):
    assert seen("mdm__merge_history", "loser_id undone_at") == [("B", T3), ("C", T4)]


WINNER_LEAVES = [*merged("C", "B", T1), *merged("B", "A", T2), unlink("B", "A", T3, 2), link("C", "A", T3, 2)]


@stories(the_loser_stays=WINNER_LEAVES, the_loser_leaves_later=[*WINNER_LEAVES, unlink("C", "A", T4, 3)])
def test_a_merge_is_undone_when_its_winner_splits_off_without_the_loser(seen):
    assert seen("mdm__merge_history", "loser_id undone_at") == [("B", T3), ("C", T3)]


@story(
    *merged("B", "A", T0),
    *[unlink("B", "A", T1, 2), link("A", "B", T1)],
    *merged("B", "Z", T2, 3),
    *[unlink("B", "Z", T3, 4), link("A", "Z", T3, 2)],
)
def test_a_merge_outlasts_its_loser_taking_over_until_the_two_are_parted(seen):
    assert seen("mdm__merge_history", "winner_id undone_at", loser_id="B") == [("A", T3), ("Z", T3)]


@story(*merged("B", "A", T1), unlink("B", "A", T2, 2), *merged("B", "C", T2 + 300, 3))
def test_a_removal_followed_at_once_by_a_recorded_merge_is_a_split_and_a_merge(seen):
    assert seen.merges() == [("B", "A", T1), ("B", "C", T2 + 300)]
    assert seen.periods() == [("B", "A", T1, T2), ("B", "C", T2 + 300, None)]
    assert seen.splits() == [("B", "A", "B", T2)]


@story(
    *[*merged("B", "A", T1), unlink("B", "A", T1, 2), merge("B", "A", T1, 2, deleted=True)],
    *[*merged("B", "A", T1, 3), unlink("B", "A", T1, 4), merge("B", "A", T1, 4, deleted=True)],
    *merged("B", "A", T1, 5),
)
def test_flips_within_one_millisecond_give_no_two_rows_alike(seen):
    assert seen.merges() == [("B", "A", T1)]
    assert len(seen.splits()) <= 1
    assert seen.periods() == [("B", "A", T1, None)]


@story(*merged("B", "A", T1), merge("B", "A", T2, 2, deleted=True), merge("B", "A", T3, 3))
def test_a_second_merge_that_only_merges_tells_of_is_no_resync(seen):
    assert seen.merges() == [("B", "A", T1), ("B", "A", T3)]


@story(
    *merged("B", "A", T1),
    unlink("B", "A", T2, 2),
    link("B", "A", T2, 3),
    merge("B", "A", T2, 3, type="MANUAL"),
)
def test_a_merge_in_the_millisecond_of_a_split_belongs_after_it(seen):
    assert seen("mdm__merge_history", "merged_at merge_type") == [(T1, "AUTO"), (T2, "MANUAL")]
