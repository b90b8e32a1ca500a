"""mdm_last_time against a search of every time for every removal."""

import random
from collections import Counter
from itertools import product

import pyarrow as pa


def test_each_removal_gets_the_last_time_that_is_not_after_its_limit(new_project):
    chance, removals, times, expected = random.Random(1), [], [], []
    for system, id in product(["reltio", "tamr"], "abcdef"):
        own = chance.sample(range(30), chance.randrange(8))
        times += [{"mdm_system": system, "entity_id": id, "event_ms": ms} for ms in [*own, None]]
        for number in range(20):
            at = chance.randrange(-5, 30)
            removals.append(
                {
                    "mdm_system": system,
                    "loser_id": id,
                    "row_no": number,
                    "at_ms": at,
                    "linked_since_ms": at - 1,
                }
            )
            expected.append((*removals[-1].values(), max((ms for ms in own if ms <= at + 2), default=None)))

    project = new_project(reltio_schema="reltio")
    project.load("main", {"removals": pa.Table.from_pylist(removals), "times": pa.Table.from_pylist(times)})
    select = "mdm_lineage.mdm_last_time('removals', 'at_ms + 2', 'times')"
    assert Counter(project.macro_rows(select)) == Counter(expected)
