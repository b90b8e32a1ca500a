"""Where the ids that a split event does not name end up, with no Reltio tables to say."""

from tests.support.clock import HOUR, SECOND, T0, T1, T2, T3
from tests.support.events import entities_merged, entities_splitted, snapshot
from tests.support.reltio import crosswalk, entity, holding, link
from tests.support.stories import stories, story


def absorbs(winner, loser, owners, at):
    return [entities_merged([winner, loser], at), snapshot(holding(winner, owners, at))]


def parting(at, **owners):
    return [entities_splitted(holding(id, keys, at), list(owners)) for id, keys in owners.items()]


def chain_then(*events):
    """C under B, under A. If C merged on the fly, it has no record until it splits off."""
    merges = [*absorbs("B", "C", "BC", T1), *absorbs("A", "B", "ABC", T2)]
    return stories(
        with_a_record=[*SINGLES, *merges, *events],
        on_the_fly=[*SINGLES[:2], *merges, *events],
        on_the_fly_told_twice=[*SINGLES[:2], *merges, *merges, *events],
        stamped_apart=[*SINGLES[:2], entities_merged(["B", "C"], T1 - SECOND), *merges[1:], *events],
    )


SINGLES = [snapshot(holding(id, id)) for id in "ABCD"]


@chain_then(*parting(T3, A="AC", B="B"))
def test_keys_show_that_an_unmerge_left_an_earlier_loser_behind(seen):
    assert seen.splits() == [("B", "A", "B", T3)]


@chain_then(*parting(T3, A="A", B="BC"))
def test_keys_show_that_an_unmerge_took_an_earlier_loser_along(seen):
    assert seen.splits() == [("B", "A", "B", T3), ("C", "A", "B", T3)]


@chain_then(*parting(T3, A="A", S="BC"))
def test_keys_show_that_the_original_winner_was_detached(seen):
    assert seen.splits() == [("B", "A", "S", T3), ("C", "A", "S", T3)]


@story(
    *SINGLES,
    *absorbs("A", "B", "AB", T1),
    *absorbs("C", "D", "CD", T1),
    *[snapshot(holding("A", "A", T2)), snapshot(holding("C", "BCD", T2))],
    *parting(T3, C="BC", D="D"),
)
def test_a_key_that_moved_by_itself_does_not_drag_its_first_holder_into_a_split(seen):
    assert seen.splits() == [("D", "C", "D", T3)]


@story(*SINGLES[:2], *absorbs("A", "B", "AB", T1), *absorbs("A", "C", "ABC", T2), *parting(T3, A="A", S="BC"))
def test_a_loser_that_never_had_a_record_leaves_a_detached_winner_with_the_others(seen):
    assert seen.splits() == [("B", "A", "S", T3), ("C", "A", "S", T3)]


@story(
    *[*SINGLES[:2], *absorbs("B", "C", "BC", T1), *parting(T1 + HOUR, B="B", C="C")],
    *[snapshot(holding("C", "CXY", T1 + 2 * HOUR)), *absorbs("B", "C", "BCXY", T1 + 3 * HOUR)],
    *[*absorbs("A", "B", "ABCXY", T2), *parting(T3, A="AC", B="BXY")],
)
def test_the_keys_that_a_loser_brought_outvote_those_it_gained_later(seen):
    assert seen.winners()["C"] == "A"


X_LEAVES = parting(T3, B="BC", X="XYZ")


@stories(
    the_loser_was_seen=[*SINGLES, *absorbs("B", "C", "BCXYZ", T1), *X_LEAVES],
    the_winner_was_not=[*absorbs("B", "C", "BCXYZ", T1), *X_LEAVES],
    two_losers_at_once=[
        *[SINGLES[1], entities_merged(["B", "X"], T1 + 5), *absorbs("B", "C", "BCXYZ", T1)],
        *X_LEAVES,
    ],
    the_merge_has_no_time=[
        *[SINGLES[1], snapshot(holding("B", "BXYZ", T1)), entities_merged(["B", "C"])],
        *[snapshot(holding("B", "BCXYZ", T2)), *X_LEAVES],
    ],
)
def test_keys_that_need_not_be_a_losers_do_not_take_it_along(seen):
    assert [seen.winners()[id] for id in "BCX"] == ["B", "B", "X"]


MEMBERS = [f"M{number:02}" for number in range(20)]


@story(
    *[snapshot(holding(id, [id])) for id in ["A", *MEMBERS]],
    entities_merged(["A", *MEMBERS], T1),
    snapshot(holding("A", ["A", *MEMBERS], T1)),
    *[entities_splitted(holding(id, [id], T2 + n * HOUR), ["A", id]) for n, id in enumerate(MEMBERS[:10])],
)
def test_the_ids_that_stay_are_not_placed_again_at_each_split(seen):
    assert seen.winners() == {"A": "A"} | {id: id for id in MEMBERS[:10]} | dict.fromkeys(MEMBERS[10:], "A")
    assert seen("int_mdm__links_from_keys", "loser_id") == []


def retires_b(at):
    return snapshot(entity("B", at, keys=[crosswalk("CRM", "B", retired=at), crosswalk("CRM", "X")]))


def b_follows_a_key_no_more(*giving_up):
    """B's first key goes to C, which has merged before and cannot claim it. C then leaves A, and B stays."""
    return [
        *[SINGLES[0], snapshot(holding("B", "BX")), *SINGLES[2:], *absorbs("C", "D", "CD", T0 + HOUR)],
        *[*giving_up, snapshot(holding("C", "BCD", T1)), *absorbs("A", "C", "ABCD", T2)],
        *[*absorbs("A", "B", "ABCD", T2 + HOUR), *parting(T3, A="A", C="BCD")],
    ]


@stories(
    dropped=b_follows_a_key_no_more(snapshot(holding("B", "X", T1 - HOUR))),
    moved=b_follows_a_key_no_more(snapshot(holding("B", "X", T1 + 40))),
    retired=b_follows_a_key_no_more(retires_b(T1 - HOUR)),
)
def test_a_key_that_an_id_gave_up_before_it_merged_does_not_take_it_along(seen):
    assert [seen.winners()[id] for id in "BCD"] == ["A", "C", "C"]


@story(
    *[*SINGLES[:3], snapshot(holding("K", "")), *absorbs("B", "C", "BC", T0 + HOUR)],
    *[*parting(T1, B="B", C="C"), *absorbs("K", "C", "C", T1 + HOUR), *absorbs("A", "K", "AC", T2)],
    *[*absorbs("A", "B", "ABC", T2 + HOUR), *parting(T3, A="A", B="BC")],
)
def test_a_record_takes_an_id_along_whose_key_it_had_held_before(seen):
    assert seen.winners()["C"] == "B"


@story(
    *[*SINGLES[:3], entities_merged(["B", "C"], T1), *absorbs("A", "B", "ABC", T2)],
    *parting(T3, A="AC", B="B"),
)
def test_an_id_is_left_behind_though_its_first_winner_was_never_seen_with_its_key(seen):
    assert seen.winners() == {"A": "A", "B": "B", "C": "A"}


@story(
    *[*SINGLES[:2], snapshot(holding("C", "")), *absorbs("C", "D", "", T0 + HOUR)],
    *[snapshot(holding("C", "X", T1)), *absorbs("A", "C", "AX", T2), *absorbs("A", "B", "ABX", T2 + HOUR)],
    entities_splitted(holding("B", "BX", T3), "AB"),
)
def test_a_key_gained_later_takes_an_id_along_though_only_the_leaver_is_described(seen):
    assert seen.winners()["C"] == "B"


def b_leaves_c_with(own, listed, *changes, kept="", taken=""):
    return [
        *[*SINGLES[:2], snapshot(holding("C", own)), *absorbs("A", "C", f"A{listed}", T1)],
        *[*absorbs("A", "B", f"AB{listed}", T2), *changes, *parting(T3, A=f"A{kept}", B=f"B{taken}")],
    ]


@stories(
    it_never_had_one=b_leaves_c_with("", ""),
    its_winner_never_listed_it=b_leaves_c_with("C", ""),
    it_was_dropped=b_leaves_c_with("C", "C", snapshot(holding("A", "AB", T2 + HOUR))),
    they_went_to_both_sides=b_leaves_c_with("CX", "CX", kept="C", taken="X"),
)
def test_a_winner_that_no_keys_bear_out_after_a_split_is_an_issue(seen):
    assert seen.issues("unconfirmed_winner") == {"C"}


@stories(
    its_key_stayed=b_leaves_c_with("C", "C", kept="C"),
    its_key_left=b_leaves_c_with("C", "C", taken="C"),
    its_key_was_dropped_later=[*b_leaves_c_with("C", "C", kept="C"), snapshot(holding("A", "A", T3 + HOUR))],
    it_came_after_the_split=[
        *[*SINGLES[:2], *absorbs("A", "B", "AB", T1), *parting(T2, A="A", B="B")],
        *absorbs("A", "C", "A", T3),
    ],
    it_has_merged_anew=[
        *b_leaves_c_with("", ""),
        *[*parting(T3 + HOUR, A="A", C=""), *absorbs("A", "C", "A", T3 + 2 * HOUR)],
    ],
    the_tables_tell=[*b_leaves_c_with("", ""), link("C", "A", T1)],
)
def test_a_winner_that_is_known_is_no_issue(seen):
    assert seen.issues("unconfirmed_winner") == set()
