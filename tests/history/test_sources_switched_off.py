"""Lineage that was inferred from a source's keys stays after the source is switched off."""

from tests.support import marts
from tests.support.clock import T0, T1, T2, T3
from tests.support.events import entities_merged, entities_splitted, event_table, snapshot
from tests.support.reltio import Feed, entity, holding
from tests.tamr.publish import Publish

LINEAGE = ["mdm__winner_history", "mdm__merge_history", "mdm__split_history"]


def test_merges_and_splits_outlast_the_stream_and_the_publish(new_project, tmp_path):
    project = new_project(reltio_schema="reltio")
    project.load("reltio", Feed().add(entity("other")).tables())
    events = [
        *(snapshot(holding(id, id, T0)) for id in "ABC"),
        *(entities_merged(["B", "C"], T1), snapshot(holding("B", "BC", T1))),
        *(entities_merged(["A", "B"], T2), snapshot(holding("A", "ABC", T2))),
        # Only the keys show that C stays with A.
        *(entities_splitted(holding(id, keys, T3), "AB") for id, keys in [("A", "AC"), ("B", "B")]),
    ]
    project.load("stream", {"event_rti": event_table(events)})
    switched_on = {"event_rti_schema": "stream", "tamr_path": str(tmp_path), "tamr_publish": "full"}
    for publish in (Publish().holding("Y", "y").holding("Z", "z"), Publish().holding("Y", "y", "z", at=T1)):
        publish.write(tmp_path)
        project.run("+tag:mdm_lineage_marts", vars=switched_on)
    before = marts.contents(project, LINEAGE)

    project.run("+tag:mdm_lineage_marts", full_refresh=True)
    merged = project.rows("select entity_id, winner_id from mdm__current_winners where is_merged order by 1")
    assert merged == [("C", "A"), ("Z", "Y")]
    marts.assert_same(marts.contents(project, LINEAGE), before)
