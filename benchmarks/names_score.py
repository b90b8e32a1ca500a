"""Score the names model against a list of accepted spellings, beside plain ICU and romanizer.

    python -m benchmarks.names_score names.csv

The file has the columns country, script, part, native and accepted (spellings separated by `|`).
romanizer scores best with its optional engines, some of which are GPL: install `romanizer[all]` apart.
"""

import argparse
import unicodedata
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import icu
import romanizer

from benchmarks.names_common import LOCALES, common_names
from benchmarks.names_engine import load_transliterator, read_csv

PLAIN_ICU = icu.Transliterator.createInstance("Any-Latin; Latin-ASCII")


class Result(NamedTuple):
    row: dict[str, Any]
    ours: bool
    needs_review: bool
    method: str
    plain_icu: bool
    romanizer: bool


def comparable(spelling: str) -> str:
    """Without case, accents, spaces, hyphens or apostrophes."""
    letters = unicodedata.normalize("NFKD", spelling.lower())
    return "".join(char for char in letters if unicodedata.category(char) in ("Ll", "Lo"))


def score(rows: list[dict[str, Any]]) -> list[Result]:
    transliterate = load_transliterator()
    results = []
    for row in rows:
        accepted = {comparable(spelling) for spelling in row["accepted"].split("|")}
        latin, method, _, needs_review, _ = transliterate(row["native"], row["country"], row["part"])
        ours, plain, theirs = (
            comparable(text) in accepted
            for text in (latin, PLAIN_ICU.transliterate(row["native"]), by_romanizer(row))
        )
        results.append(Result(row, ours, needs_review, method, plain, theirs))
    return results


def by_romanizer(row: dict[str, Any]) -> str:
    return romanizer.romanize(row["native"], LOCALES.get(row["country"], "")[:2] or None)


def is_common(result: Result) -> bool:
    """On Faker's lists for the country."""
    row = result.row
    return row["country"] in LOCALES and row["native"] in common_names(row["country"], row["part"])


def is_held_out(result: Result) -> bool:
    """Rules are tuned only on the other rows."""
    return zlib.crc32(result.row["native"].encode()) % 2 == 1


def table_row(label: str, results: list[Result]) -> str:
    measures: list[Callable[[Result], bool]] = [
        lambda result: result.ours,
        lambda result: result.plain_icu,
        lambda result: result.romanizer,
        lambda result: result.needs_review,
        lambda result: not result.ours and not result.needs_review,
    ]
    shares = [f"{sum(map(measure, results)) / len(results):.1%}" for measure in measures]
    common = [result.ours for result in results if is_common(result)]
    on_common = f"{sum(common) / len(common):.1%} of {len(common):,}" if common else ""
    return "| " + " | ".join([label, f"{len(results):,}", *shares, on_common]) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", type=Path, help="the CSV file of names and accepted spellings")
    results = score(read_csv(parser.parse_args().names))

    groups: dict[str, list[Result]] = {}
    for result in sorted(results, key=lambda result: (result.row["script"], result.row["country"])):
        groups.setdefault(f"{result.row['script']}, {result.row['country']}", []).append(result)
    groups["All"] = results
    groups["Held out"] = [result for result in results if is_held_out(result)]
    groups["Seen while tuning rules"] = [result for result in results if not is_held_out(result)]
    groups["Spelled by a lexicon"] = [result for result in results if result.method == "lexicon"]

    print(f"ICU {icu.ICU_VERSION}\n")
    print(
        "| Names | Rows | Right | Plain ICU | romanizer | `needs_review` "
        "| Wrong, not flagged | Right on common names |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for label, group in groups.items():
        if group:
            print(table_row(label, group))


if __name__ == "__main__":
    main()
