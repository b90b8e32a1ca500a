"""The stream and Reltio's tables are one tenant."""

from tests.support.clock import SECOND, T0, T1, T2, T3, utc
from tests.support.events import delta, entities_merged, entities_splitted, event_table, snapshot
from tests.support.reltio import Feed, activity, crosswalk, entity, link, merge, merged, relation, unlink
from tests.support.stories import stories, story

ANA = entity("A", keys=[crosswalk("CRM", "1")], Name="Ana")
WORKS = relation("r", "A", "A")


@story(ANA, snapshot(ANA), WORKS, snapshot(WORKS))
def test_a_record_in_both_is_one_record(seen):
    assert seen("mdm__entities", "entity_id") == ["A"]
    assert seen.values() == [("Name", "Ana")]
    assert seen.key_periods() == [("1", "A", T0, None)]
    assert seen("mdm__relations", "relation_id is_duplicate") == [("r", False)]


@stories(
    event_is_newer=[entity("A", T1, 7, Name="old"), snapshot(entity("A", T2, Name="new"))],
    table_is_newer=[entity("A", T2, 7, Name="new"), snapshot(entity("A", T1, Name="old"))],
    table_is_resynced=[entity("A", T3, 7, updatedTime=T1, Name="old"), snapshot(entity("A", T2, Name="new"))],
    table_is_newer_than_a_delta=[
        entity("A", T2, 7, Name="new"),
        snapshot(entity("A", T0)),
        delta("A", updatedTime=T1),
    ],
)
def test_the_newer_of_the_two_stands(seen):
    assert seen.values() == [("Name", "new")]
    assert seen.issues() == set()


@stories(
    same_time=[*merged("B", "A", T1, type="MANUAL"), entities_merged(["A", "B"], T1)],
    event_is_later=[*merged("B", "A", T1, type="MANUAL"), entities_merged(["A", "B"], T1 + 20 * SECOND)],
    event_is_earlier=[*merged("B", "A", T1, type="MANUAL"), entities_merged(["A", "B"], T1 - 20 * SECOND)],
    event_has_no_time=[*merged("B", "A", T1, type="MANUAL"), snapshot(ANA), entities_merged(["A", "B"])],
    no_links_row=[merge("B", "A", T1, type="MANUAL"), entities_merged(["A", "B"], T1 - 200)],
)
def test_a_merge_in_both_is_one_merge(seen):
    assert seen("mdm__merge_history", "loser_id winner_id merge_type") == [("B", "A", "MANUAL")]
    assert [period[:2] for period in seen.periods()] == [("B", "A")]


@stories(
    once=[*merged("B", "A", T1), entities_merged(["A", "B"], T1 - 20 * SECOND)],
    twice=[*merged("B", "A", T1), *[entities_merged(["A", "B"], T1 - 20 * SECOND)] * 2],
    twice_with_no_time=[*merged("B", "A", T1), snapshot(ANA), *[entities_merged(["A", "B"])] * 2],
)
def test_the_tables_date_a_merge_however_often_its_event_comes(seen):
    assert seen.periods() == [("B", "A", T1, None)]
    assert seen.merges() == [("B", "A", T1)]


@story(snapshot(ANA), entities_merged(["A", "B"]), entities_merged(["A", "B"], T1), link("B", "A", T3))
def test_a_repeat_that_brings_a_time_outlasts_a_later_link(seen):
    assert seen.winners()["B"] == "A"
    assert seen.periods()[0][2] <= T1


@story(
    *merged("B", "A", T1),
    unlink("B", "A", T2, 2),
    activity(["B"], T2 + SECOND, "ines"),
    entities_merged(["A", "B"], T1),
    entities_splitted(entity("A", T2), "AB"),
    entities_splitted(entity("B", T2), "AB"),
)
def test_a_split_in_both_is_one_split_by_the_activitys_user(seen):
    assert seen.splits() == [("B", "A", "B", T2)]
    assert seen("mdm__split_history", "split_by evidence") == [("ines", "both")]


@story(entity("A"), entity("B"), entities_merged(["A", "B"], T1))
def test_the_stream_stands_in_for_a_loser_that_links_does_not_know(seen):
    assert seen.winners() == {"A": "A", "B": "A"}


@story(entities_merged(["A", "B"], T1), entities_splitted(entity("B", T2), "AB"), *merged("B", "C", T3))
def test_the_stream_gives_the_history_before_the_first_link(seen):
    assert seen.periods() == [("B", "A", T1, T2), ("B", "C", T3, None)]
    assert seen.merges() == [("B", "A", T1), ("B", "C", T3)]


@story(*merged("B", "A", T1), unlink("B", "A", T2, 2), entities_merged(["C", "B"], T3))
def test_links_are_canonical_from_their_first_row_on(seen):
    assert seen.winners()["B"] == "B"


def test_a_version_that_comes_after_a_later_event_still_dates_its_key(new_project):
    keys = [crosswalk("CRM", "1")]
    project = new_project(reltio_schema="reltio", event_rti_schema="stream")
    project.load("stream", {"event_rti": event_table([snapshot(entity("A", T3, keys=keys))])})
    for rows in ([entity("A")], [entity("A"), entity("A", T2, 2, keys=keys)]):
        project.load("reltio", Feed().add(*rows).tables())
        project.run("+mdm__source_key_history")
    assert project.rows("select valid_from, valid_to from mdm__source_key_history") == [(utc(T2), None)]
