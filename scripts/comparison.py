"""Finds the rows in which two engines' marts differ."""

import json
from collections import Counter
from datetime import UTC, datetime
from typing import Any, NamedTuple

from scripts.engines import Engine

# A library's version, which is each engine's own.
ENGINE_COLUMNS = ("icu_version",)
TIME_SUFFIXES = ("_at", "_from", "_to")


class Difference(NamedTuple):
    expected_rows: int
    missing: list[str]
    unexpected: list[str]


def compare_marts(engine: Engine, reference: Engine, started: datetime) -> dict[str, Difference]:
    """By mart. `started` is a moment before either engine's first build."""
    differences = {}
    for mart in reference.marts():
        actual, expected = read_mart(engine, mart, started), read_mart(reference, mart, started)
        missing, unexpected = sorted((expected - actual).elements()), sorted((actual - expected).elements())
        differences[mart] = Difference(expected.total(), missing, unexpected)
    return differences


def read_mart(engine: Engine, mart: str, started: datetime) -> Counter[str]:
    return read_rows(engine, f"select * from {engine.schema}.{mart}", started)


def read_rows(engine: Engine, sql: str, started: datetime) -> Counter[str]:
    rows: Counter[str] = Counter()
    for row in engine.query(sql):
        cells = {name: comparable(name, row[name], started) for name in row if name not in ENGINE_COLUMNS}
        rows[json.dumps(cells, sort_keys=True, ensure_ascii=False)] += 1
    return rows


def comparable(column: str, cell: Any, started: datetime) -> Any:
    if cell is None:
        return None
    if column == "match_rules":
        return json.loads(cell)
    if column.endswith(TIME_SUFFIXES):
        # The engines build one after the other, so the times that they stamp themselves differ.
        is_stamp = started <= datetime.fromisoformat(cell).replace(tzinfo=UTC) <= datetime.now(UTC)
        return "the time of a build" if is_stamp else cell
    return cell
