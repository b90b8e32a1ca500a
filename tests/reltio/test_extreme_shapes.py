"""Shapes that make a careless resolver recurse too deep or grow with the square of its input."""

import random
from itertools import groupby
from operator import itemgetter

import pytest

from tests.support import marts
from tests.support.clock import MINUTE, SECOND, T1
from tests.support.reltio import Feed, activity, crosswalk, entity, link, merged, unlink

DEPTH, CLUSTER, FLIPS, SHARERS = 1_000, 10_000, 10_000, 10_000


def rows():
    for n in range(DEPTH):
        # Each id merges into one that has already lost, so the chain is deep and its history is small.
        yield from merged(f"chain{n + 1}", f"chain{n}", T1 + n * MINUTE)
        yield link(f"ring{n}", f"ring{(n + 1) % DEPTH}", T1)
    yield entity("hub", keys=[crosswalk("CRM", f"spoke{n}") for n in range(CLUSTER)])
    for n in range(CLUSTER):
        yield from merged(f"spoke{n}", "hub", T1 + n * SECOND)
    yield from merged("hub", "top", T1 + CLUSTER * SECOND)
    yield entity("flip", keys=[crosswalk("CRM", "flip")])
    for n in range(FLIPS):
        at = T1 + n * MINUTE
        yield from merged("flip", "flop", at, 2 * n)
        yield unlink("flip", "flop", at + 30 * SECOND, 2 * n + 1)
        yield activity(["flop"], at + 31 * SECOND, f"user{n}")


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project(reltio_schema="reltio").with_little_memory()
    project.load("reltio", Feed().add(*rows()).tables())
    project.run()
    return project


def winners(project, prefix):
    sql = "select winner_id, count(*) from mdm__current_winners where starts_with(entity_id, ?) group by 1"
    return project.rows(sql, [prefix])


def test_a_deep_chain_resolves(project):
    assert winners(project, "chain") == [("chain0", DEPTH + 1)]


def test_a_long_cycle_is_found(project):
    assert winners(project, "ring") == [(None, DEPTH)]


def test_a_large_cluster_resolves_and_is_listed(project):
    assert winners(project, "spoke") == [("top", CLUSTER)]
    periods = "select count(*) from mdm__winner_history where entity_id like 'spoke%'"
    assert project.rows(periods) == [(2 * CLUSTER,)]
    assert "top" in marts.with_issue(project, "large_cluster")


def test_a_pair_that_flips_keeps_every_merge_and_split(project):
    splits = "select split_by from mdm__split_history where entity_id = 'flip' order by split_at"
    assert project.rows(splits) == [(f"user{n}",) for n in range(FLIPS)]
    undone = "select count(*) from mdm__merge_history where undone_at = merged_at + interval 30 seconds"
    assert project.rows(undone) == [(FLIPS,)]
    periods = "select count(*) from mdm__source_key_history where source_key = 'flip'"
    assert project.rows(periods) == [(2 * FLIPS + 1,)]


def placeholder_listings():
    """Rows that add one key to many records or drop it, each with the newest record that lists it then."""
    chance, listing = random.Random(1), []
    for n in range(SHARERS):
        at = T1 + 2 * n * MINUTE
        listing.append(f"sharer{n}")
        yield entity(listing[-1], at, keys=[crosswalk("CRM", "unknown")]), listing[-1]
        if len(listing) > 1 and chance.random() < 0.6:
            leaver = listing.pop(chance.choice([-1, chance.randrange(len(listing))]))
            yield entity(leaver, at + MINUTE, 2, keys=[crosswalk("CRM", leaver)]), listing[-1]


def test_a_key_that_many_records_list_goes_to_the_newest_in_first_and_later_runs(project, tmp_path):
    listings = list(placeholder_listings())
    project = project.copy(tmp_path)
    for batch in listings[:-200], listings[-200:]:
        project.load("reltio", Feed().add(*(row for row, _ in batch)).tables("entities"), append=True)
        project.run()
    expected = [(holder, next(run)[0]["timestamp"]) for holder, run in groupby(listings, itemgetter(1))]
    periods = (
        "select winner_id, epoch_ms(valid_from) from mdm__source_key_history where source_key = 'unknown'"
    )
    assert project.rows(f"{periods} order by valid_from") == expected
