"""Each form of event, with no Reltio tables beside it."""

from tests.support.clock import T0, T1, T2, T3
from tests.support.events import delta, entities_merged, entities_splitted, event, oversized, snapshot
from tests.support.reltio import crosswalk, entity, interaction, relation, value
from tests.support.stories import stories, story


def named(id, name, at=T0, **fields):
    return snapshot(entity(id, at, Name=name), **fields)


PAIR = [named("A", "Ana"), named("B", "Anna"), entities_merged(["A", "B"], T1)]


@story(
    snapshot(
        entity(
            "A",
            T1,
            keys=[crosswalk("CRM", "1", "people")],
            Name=[value("Old", ov=False), "Ana"],
            Address={"City": "Porto"},
        ),
        "ENTITY_CREATED",
    )
)
def test_a_snapshot_gives_a_record_with_its_values_and_keys(seen):
    assert seen("mdm__entities", "mdm_system entity_id entity_type label status created_at updated_at") == [
        ("reltio", "A", "HCP", "Label of A", "live", T0, T1)
    ]
    assert seen.values() == [("Address.City", "Porto"), ("Name", "Ana")]
    assert seen("mdm__source_keys", "source_name source_table source_key winner_id") == [
        ("CRM", "people", "1", "A")
    ]
    assert seen.key_periods() == [("1", "A", T1, None)]
    assert seen.issues() == set()


@stories(
    by_update_time=[
        named("A", "new", T2),
        named("A", "old", T1),
        named("A", "new", T2),
        named("A", "old", T1),
    ],
    by_version=[named("A", "new", T1, objectVersion=10), named("A", "old", T2, objectVersion=9)],
    by_event_id_as_a_number=[
        named("A", "new") | {"EVENT_ID": "10000"},
        named("A", "old") | {"EVENT_ID": "9999"},
    ],
    by_event_id_as_text=[named("A", "new") | {"EVENT_ID": "ev-b"}, named("A", "old") | {"EVENT_ID": "ev-a"}],
    with_a_delta_beside_it=[named("A", "old"), named("A", "new", T1, deltas={"delta": []})],
    after_a_delta=[named("A", "old"), delta("A"), named("A", "new", T1)],
)
def test_the_latest_snapshot_stands(seen):
    assert seen.values() == [("Name", "new")]
    assert seen.issues() == set()


@stories(delta=[named("A", "Ana"), delta("A")], oversized=[named("A", "Ana"), oversized("A")])
def test_an_event_with_no_snapshot_leaves_the_last_one_standing_but_stale(seen):
    assert seen.values() == [("Name", "Ana")]
    assert seen.statuses() == {"A": "live"}
    assert seen.issues("stale_snapshot") == {"A"}


@stories(
    with_a_snapshot=[named("A", "Ana"), named("A", "Ana", T1, type="ENTITY_REMOVED")],
    with_the_same_update_time=[named("A", "Ana"), named("A", "Ana", type="ENTITY_REMOVED")],
    in_delta_form=[named("A", "Ana"), delta("A", "ENTITY_REMOVED")],
)
def test_a_removed_record_is_deleted(seen):
    assert seen.statuses() == {"A": "deleted"}
    assert seen.values() == []


@stories(
    merge_alone=PAIR,
    repeated=[*PAIR, *PAIR],
    with_the_losers_event=[*PAIR, named("B", "Anna", T1, type="ENTITY_LOST_MERGE")],
    loser_changes_afterwards=[
        *PAIR,
        named("B", "Anna", T1, type="ENTITY_LOST_MERGE"),
        named("B", "Anne", T2),
    ],
)
def test_a_loser_stays_merged(seen):
    assert seen.statuses() == {"A": "live", "B": "merged"}
    assert seen.periods() == [("B", "A", T1, None)]
    assert seen.merges() == [("B", "A", T1)]
    assert seen.splits() == []


@stories(
    alone=[named("B", "Anna"), named("B", "Anna", T1, type="ENTITY_LOST_MERGE")],
    then_a_late_change=[named("B", "Anna", T1, type="ENTITY_LOST_MERGE"), named("B", "Anna", T1)],
)
def test_a_lost_merge_with_no_winner_named_is_merged_and_an_issue(seen):
    assert seen.statuses() == {"B": "merged"}
    assert seen.issues("linked_without_link") == {"B"}


UNTIMED = [named("A", "Ana"), named("B", "Anna"), named("C", "Ann"), entities_merged(["A", "B", "C"])]


@stories(
    no_other_clue=UNTIMED,
    repeated=[*UNTIMED, UNTIMED[-1]],
    no_snapshot_at_all=UNTIMED[-1:],
    losers_events_follow=[*UNTIMED, *[named(id, "x", T1, type="ENTITY_LOST_MERGE") for id in "BC"]],
)
def test_a_merge_of_three_with_no_time_is_two_merges_at_an_estimated_time(seen):
    assert seen.winners() == {"A": "A", "B": "A", "C": "A"}
    assert seen("mdm__merge_history", "loser_id winner_id") == [("B", "A"), ("C", "A")]
    assert None not in seen("mdm__merge_history", "merged_at")
    assert seen.issues("estimated_merge_time")


@stories(
    both_sides=[*PAIR, entities_splitted(entity("A", T2), "AB"), entities_splitted(entity("B", T2), "AB")],
    uris_reversed=[*PAIR, entities_splitted(entity("A", T2), "BA"), entities_splitted(entity("B", T2), "BA")],
    only_the_origin=[*PAIR, entities_splitted(entity("A", T2), "BA")],
    only_the_spawn=[*PAIR, entities_splitted(entity("B", T2), "AB")],
    merge_repeated_afterwards=[*PAIR, entities_splitted(entity("B", T2), "AB"), PAIR[-1]],
)
def test_a_split_event_frees_the_loser_once(seen):
    assert seen.winners() == {"A": "A", "B": "B"}
    assert seen.periods() == [("B", "A", T1, T2)]
    assert seen.splits() == [("B", "A", "B", T2)]


@story(
    snapshot(entity("A", Name="Ana", keys=[crosswalk("CRM", "1", createDate="soon")]), objectVersion=3),
    *PAIR[1:],
    entities_splitted(entity("B", T2), "AB"),
)
def test_a_record_that_a_split_only_names_keeps_its_values_and_their_issues(seen):
    assert seen.values() == [("Name", "Ana")]
    assert seen.issues("unreadable_date") == {"A"}


@story(*PAIR, entities_splitted(entity("B", T2), "AB"), entities_merged(["B", "A"], T3))
def test_a_pair_can_merge_again_the_other_way_round(seen):
    assert seen.periods() == [("A", "B", T3, None), ("B", "A", T1, T2)]


@story(named("B", "Anna"), delta("B", "ENTITIES_SPLITTED"))
def test_a_split_in_delta_form_is_listed_with_no_other_side(seen):
    assert seen("mdm__split_history", "entity_id former_winner_id") == [("B", None)]


@stories(
    spawn=[*PAIR, delta("B", "ENTITIES_SPLITTED")],
    both_sides=[*PAIR, delta("A", "ENTITIES_SPLITTED"), delta("B", "ENTITIES_SPLITTED")],
)
def test_lineage_gives_a_split_in_delta_form_its_other_side(seen):
    assert seen("mdm__split_history", "entity_id former_winner_id new_winner_id") == [("B", "A", "B")]
    assert seen.winners()["B"] == "B"


@story(
    named("A", "Ana"),
    named("B", "Anna"),
    event(
        "entities/B",
        {"type": "ENTITIES_MERGE_FAILED", "winner": "entities/A", "uris": ["entities/A", "entities/B"]},
    ),
    named("A", "Matched", T1, type="ENTITIES_MATCHES_CHANGED"),
    named("A", "Requested", T2, type="CHANGE_REQUEST_CREATED"),
    event("entities/A", {"type": "SOMETHING_NEW"}),
)
def test_events_that_change_no_record_are_passed_over(seen):
    assert seen.winners() == {"A": "A", "B": "B"}
    assert seen.values() == [("Name", "Ana")]
    assert seen.issues() == set()


@story(
    *PAIR,
    named("H", "Quay"),
    snapshot(relation("kept", "B", "H"), "RELATIONSHIP_CREATED"),
    snapshot(relation("gone", "A", "H")),
    snapshot(relation("gone", "A", "H", T1), "RELATIONSHIP_REMOVED"),
    snapshot(relation("lost", "A", "H", T1), "RELATION_LOST_MERGE"),
    snapshot(interaction("i", {"Guest": ["B"]}), "INTERACTION_CREATED"),
    snapshot(interaction("gone", {"Guest": ["H"]})),
    snapshot(interaction("gone", {"Guest": ["H"]}, T1), "INTERACTION_REMOVED"),
)
def test_relations_and_interactions_come_from_their_events(seen):
    assert seen("mdm__relations", "relation_id start_winner_id end_winner_id status") == [
        ("gone", "A", "H", "deleted"),
        ("kept", "A", "H", "live"),
        ("lost", "A", "H", "merged"),
    ]
    assert seen("mdm__interaction_members", "interaction_id role winner_id") == [("i", "Guest", "A")]
    assert seen.statuses().keys() == {"A", "B", "H"}


@stories(
    cut_short=[named("A", "Ana"), event("entities/A", '{"type": "ENTITY_CHANGED", "obj')],
    empty=[named("A", "Ana"), event("entities/A", None)],
    not_an_object=[named("A", "Ana"), event("entities/A", "[1, 2]")],
)
def test_an_unreadable_payload_is_an_issue_and_the_last_snapshot_stands(seen):
    assert seen.values() == [("Name", "Ana")]
    assert "unreadable_json" in seen.issues()


@story(snapshot(entity("A", updatedTime="yesterday", crosswalks="none", Name="Ana")))
def test_a_snapshot_with_odd_fields_is_kept_as_far_as_it_can_be_read(seen):
    assert seen.values() == [("Name", "Ana")]


@story(
    snapshot(entity("time", updatedTime="yesterday")),
    snapshot(entity("end", endDate="never")),
    snapshot(entity("envelope"), updatedTime="noon"),
    snapshot(entity("version"), objectVersion="v2"),
    snapshot(entity("keys", crosswalks={"value": "no list"})),
    snapshot(interaction("members", {}, members=["no map"])),
    snapshot(entity("blank", endDate="", crosswalks=None), objectVersion=None),
)
def test_a_field_of_an_event_that_cannot_be_read_is_listed(seen):
    listed = seen("mdm__data_issues", "object_id issue_type detail")
    assert [(id, issue_type, detail.split()[-1].rstrip(".")) for id, issue_type, detail in listed] == [
        ("end", "unreadable_date", "endDate"),
        ("envelope", "unreadable_date", "updatedTime"),
        ("keys", "unreadable_json", "crosswalks"),
        ("members", "unreadable_json", "members"),
        ("time", "unreadable_date", "updatedTime"),
        ("version", "unreadable_value", "objectVersion"),
    ]


@stories(
    winner=[
        event("entities/A", {"type": "ENTITIES_MERGED", "uris": [None, "entities/B"], "updatedTime": T1})
    ],
    one_loser=[
        event(
            "entities/A",
            {"type": "ENTITIES_MERGED", "uris": ["entities/A", "entities/B", ""], "updatedTime": T1},
        )
    ],
)
def test_a_merge_with_an_unreadable_id_is_listed(seen):
    assert "unreadable_id" in seen.issues()


@story(named("A", "Ana"), oversized("A"))
def test_no_event_makes_a_dbt_test_fail(seen):
    assert seen.project.test(exclude="test_type:unit").named("warn")
