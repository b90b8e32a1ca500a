"""A user's own order and arrival columns."""

import pyarrow as pa

from tests.support.clock import T1, T2, utc
from tests.support.events import entities_merged, event_table, snapshot
from tests.support.reltio import entity


def test_the_order_column_breaks_ties_and_the_arrival_time_dates_an_untimed_merge(new_project):
    events = [
        snapshot(entity("A", Name="new")) | {"ARRIVED_AT": T1},
        snapshot(entity("A", Name="old")) | {"ARRIVED_AT": T1},
        entities_merged(["A", "B"]) | {"ARRIVED_AT": T2},
    ]
    project = new_project(
        event_rti_schema="stream", event_rti_order_column="load_seq", event_rti_time_column="arrived_at"
    )
    project.load(
        "stream", {"event_rti": event_table(events).append_column("LOAD_SEQ", pa.array([10, 9, 11]))}
    )
    project.run("+mdm__attributes +mdm__merge_history")
    assert project.rows("select value from mdm__attributes") == [("new",)]
    assert project.rows("select loser_id, merged_at from mdm__merge_history") == [("B", utc(T2))]


def test_an_arrival_time_that_cannot_be_read_is_listed(new_project):
    events = event_table([snapshot(entity("A")), snapshot(entity("B"))])
    project = new_project(event_rti_schema="stream", event_rti_time_column="loaded")
    project.load("stream", {"event_rti": events.append_column("loaded", pa.array(["2026-03-01", "1 March"]))})
    project.run("+mdm__data_issues")
    assert project.rows("select object_id, issue_type, detail from mdm__data_issues") == [
        ("B", "unreadable_date", "Event 2 has a field that cannot be read: loaded.")
    ]


def test_payloads_in_bytes_are_read_as_utf8_and_broken_ones_are_listed(new_project):
    project = new_project(event_rti_schema="stream")
    project.load("stream", {"event_rti": event_table([snapshot(entity(id, Name="Zoë")) for id in "AB"])})
    project.execute(
        "alter table stream.event_rti alter event_payload type blob"
        " using if(event_id::text = '1', encode(event_payload), unhex('FFFE'))"
    )
    project.run("+mdm__attributes +mdm__data_issues")
    assert project.rows("select entity_id, value from mdm__attributes") == [("A", "Zoë")]
    assert project.rows("select object_id, issue_type from mdm__data_issues") == [("B", "unreadable_json")]


def test_two_tables_may_number_their_events_alike(new_project):
    project = new_project(event_rti_schema="stream", event_rti_tables=["first", "second"])
    merges = {"first": entities_merged(["A", "B"], T1), "second": entities_merged(["Y", "Z"], T1)}
    project.load("stream", {name: event_table([merge | {"EVENT_ID": "1"}]) for name, merge in merges.items()})
    project.run("+mdm__merge_history")
    assert sorted(project.rows("select loser_id, winner_id from mdm__merge_history")) == [
        ("B", "A"),
        ("Z", "Y"),
    ]
