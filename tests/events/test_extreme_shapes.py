"""Streams that make a careless join grow with the square of their length."""

import pytest

from tests.support.clock import MINUTE, SECOND, T0, T1
from tests.support.events import entities_merged, entities_splitted, event_table, snapshot
from tests.support.reltio import holding

PARTNERS = 4_000


def meetings(id, wins):
    """An id with a loser of its own meets one partner after another, in merges with no time."""
    own = [id, f"{id}-member"]
    yield from (snapshot(holding(each, [each])) for each in own)
    yield from [entities_merged(own, T0 + MINUTE), snapshot(holding(id, own, T0 + MINUTE))]
    for n in range(PARTNERS):
        partner, at = f"{id}{n}", T1 + n * MINUTE
        pair = [id, partner] if wins else [partner, id]
        yield snapshot(holding(partner, [partner]))
        yield snapshot(holding(pair[1], [], at), "ENTITY_LOST_MERGE")
        yield snapshot(holding(pair[0], [*own, partner], at))
        for side, keys in [(id, own), (partner, [partner])]:
            yield entities_splitted(holding(side, keys, at + 30 * SECOND), pair)
        # Late, so that only the winner's change can date it.
        yield entities_merged(pair)


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project(event_rti_schema="stream").with_little_memory()
    project.load("stream", {"event_rti": event_table([*meetings("guest", False), *meetings("host", True)])})
    project.run()
    return project


def test_an_id_that_merges_into_one_winner_after_another_takes_its_loser_along(project):
    sql = """select winner_id, epoch_ms(valid_from) from mdm__winner_history
        where entity_id = 'guest-member' and winner_id <> 'guest' order by valid_from"""
    assert project.rows(sql) == [(f"guest{n}", T1 + n * MINUTE) for n in range(PARTNERS)]


def test_a_record_that_others_keep_leaving_keeps_its_loser(project):
    sql = "select winner_id, valid_to from mdm__winner_history where entity_id = 'host-member'"
    assert project.rows(sql) == [("host", None)]
    splits = "select count(*) from mdm__split_history where former_winner_id = 'host'"
    assert project.rows(splits) == [(PARTNERS,)]
