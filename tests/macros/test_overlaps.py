"""mdm_overlaps against a comparison of every span with every period."""

import random
from collections import Counter
from itertools import pairwise

import pyarrow as pa
import pytest

DAWN, FOREVER = -62135596800001, 253402300800000
# The same id has few periods in one system and many in the other.
PERIOD_COUNTS = {
    ("reltio", "a"): 400,
    ("tamr", "a"): 3,
    ("reltio", "b"): 33,
    ("reltio", "c"): 32,
    ("tamr", "d"): 0,
}


def scattered(chance, count):
    starts = (chance.randrange(300) for _ in range(count))
    return [(start, start + chance.choice([1, 1, 2, 20, 300])) for start in starts]


def instants(chance, count):
    return [(at, at + 1) for at in chance.choices(range(-5, 305), k=count)]


def gapless(chance, count):
    """Some have no length, as when an id merges and splits in one millisecond."""
    return list(pairwise([DAWN, *sorted(chance.choices(range(300), k=count - 1)), FOREVER])) if count else []


def table(rows):
    names = ["mdm_system", "id", "row_no", "from_ms", "to_ms"]
    return pa.Table.from_pylist([dict(zip(names, row, strict=True)) for row in rows])


@pytest.mark.parametrize(
    ("join", "make_spans", "make_periods"),
    [("inner", scattered, scattered), ("left", instants, scattered), ("left", scattered, gapless)],
)
def test_each_overlap_is_found_once(new_project, join, make_spans, make_periods):
    chance, spans, periods, expected = random.Random(1), [], [], []
    for owner, count in PERIOD_COUNTS.items():
        own = list(enumerate(make_periods(chance, count)))
        periods += [(*owner, number, *times) for number, times in own]
        for number, (start, end) in enumerate(make_spans(chance, 200)):
            spans.append((*owner, number, start, end))
            found = [times for _, times in own if times[0] < end and start < times[1]]
            found = found or [(None, None)] * (join == "left")
            expected += [(*spans[-1], *times) for times in found]

    project = new_project(reltio_schema="reltio")
    project.load("main", {"spans": table(spans), "periods": table(periods)})
    select = f"mdm_lineage.mdm_overlaps('spans', 'id', 'periods', 'id', join='{join}')"
    assert Counter(project.macro_rows(select)) == Counter(expected)
