"""Faults in the feed are listed, and the rest is built."""

from tests.support.clock import T1, T2, T3
from tests.support.reltio import (
    activity,
    crosswalk,
    entity,
    interaction,
    link,
    merge,
    merged,
    relation,
    unlink,
)
from tests.support.stories import stories, story


@story(entity("A"), entity("B"), *merged("B", "A", T1))
def test_a_merged_id_whose_record_is_still_live_suggests_a_reindex(seen):
    assert seen.issues("merged_record_still_live") == {"B"}
    assert ["reindexDeleted" in step for step in seen("mdm__data_issues", "next_step")] == [True]


@story(entity("B", linked=True))
def test_a_linked_record_with_no_link(seen):
    assert seen.statuses() == {"B": "merged"}
    assert seen.issues("linked_without_link") == {"B"}


@story(entity("A"), link("A", "A", T1), *merged("B", "A", T2))
def test_a_link_from_an_id_to_itself_is_set_aside(seen):
    assert seen.issues("self_link") == {"A"}
    assert seen.winners() == {"A": "A", "B": "A"}


@story(entity("A"), link("B", "A", T1 // 1000), link("C", "A", T1))
def test_a_link_dated_in_epoch_seconds_is_listed_and_still_counts(seen):
    assert seen.issues("unreadable_date") == {"B"}
    assert seen.winners() == {"A": "A", "B": "A", "C": "A"}


@story(entity("A"), entity("C"), merge("B", "A", T1), link("B", "C", T1))
def test_links_prevail_where_merges_disagrees(seen):
    assert seen.winners()["B"] == "C"
    assert seen.issues("merges_links_disagree") == {"B"}


@story(entity("A"), *merged("C", "B", T1), *merged("B", "A", T2), link("C", "A", T2, 2))
def test_a_repointed_link_does_not_disagree_with_merges(seen):
    assert seen.issues() == set()


@story(entity("A"), entity("B", T2), *merged("B", "A", T1), unlink("B", "A", T2, 2), merge("B", "A", T3))
def test_a_merges_row_resynced_after_its_split_does_not_disagree_with_links(seen):
    assert seen.issues() == set()


@story(*merged("B", "A", T1))
def test_a_winner_with_no_record(seen):
    assert seen.issues() == {"missing_winner"}


@story(entity("A", T2, deleted=True), *merged("B", "A", T1))
def test_a_deleted_winner(seen):
    assert seen.issues() == {"deleted_winner"}


@stories(
    cut_short=[
        entity("A", Name="Ana"),
        entity("B", keys=[crosswalk("CRM", "1")], attributes='{"Name": [{"val'),
    ],
    plain_text=[
        entity("A", Name="Ana"),
        entity("B", keys=[crosswalk("CRM", "1")], attributes="private words"),
    ],
)
def test_attributes_that_are_not_json_cost_only_that_records_values(seen):
    assert seen.issues("unreadable_json") == {"B"}
    assert seen.statuses() == {"A": "live", "B": "live"}
    assert seen("mdm__attributes", "entity_id value") == [("A", "Ana")]
    assert seen.keys() == [("1", "B", "B", True)]
    assert "private" not in str(seen("mdm__data_issues", "detail next_step"))


@story(entity("A", keys=[crosswalk("CRM", "1", updateDate="last spring")], Name="Ana"))
def test_a_crosswalk_date_that_is_no_date_costs_nothing_else(seen):
    assert seen.issues("unreadable_date") == {"A"}
    assert seen.keys() == [("1", "A", "A", True)]
    assert seen.values() == [("Name", "Ana")]


@story(entity("A", endDate=2**62, createdTime=-(2**62)))
def test_a_time_beyond_the_calendar_does_not_stop_the_build(seen):
    assert seen.statuses() == {"A": "live"}


@stories(
    missing=[entity("A"), link("B", "A", None)], in_nanoseconds=[entity("A"), link("B", "A", T1 * 10**6)]
)
def test_a_link_with_no_readable_time_does_not_vanish(seen):
    assert seen.issues("unreadable_date") == {"B"}


@story(entity("A"), link("B", None, T1), link("C", "", T1))
def test_a_link_with_no_winner_is_no_merge(seen):
    assert seen.issues("unreadable_id") == {"B", "C"}
    assert (seen.merges(), seen.splits()) == ([], [])


@story(
    entity("A"),
    entity("x", uri=None),
    entity("y", uri="entities/"),
    link(None, "A", T1),
    merge("", "A", T1),
    relation("r", "A", "A", endObject=None),
    interaction("i", {}, members=None),
    activity(["A"], None),
    activity([None], T1),
    entity("B", keys=[crosswalk("CRM", None)], version=None, timestamp=None),
)
def test_rows_with_no_id_are_listed_and_reach_no_mart(seen):
    assert seen.winners() == {"A": "A", "B": "B"}
    assert seen.project.rows("select * from mdm__current_winners where coalesce(entity_id, '') = ''") == []
    listed = "select count(*) from mdm__data_issues where issue_type = 'unreadable_id'"
    assert seen.project.rows(listed)[0][0] >= 3


@story(entity("A", linked=True))
def test_faults_make_dbt_warn_and_never_fail(seen):
    outcome = seen.project.test(exclude="test_type:unit")
    assert outcome.named("warn")
    assert seen.project.rows("select * from mdm__data_issues where detail is null or next_step is null") == []
