"""`make bench`: times the package beside its alternatives, and checks that the answers agree."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import lineage, other_sources, reltio, spark, tenant, user_macros

PARTS = ("reltio", "splink", "extremes", "busy", "macros", "events", "tamr", "spark")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--models", type=int, default=12, help="how many of the slowest models to list")
    parser.add_argument("--by-hand", type=Path, default=tenant.SQL / "by_hand.sql", help="another pipeline")
    parser.add_argument("--no-by-hand", dest="by_hand", action="store_const", const=None)
    options = parser.parse_args()
    records, seed, models = options.records, options.seed, options.models

    with tempfile.TemporaryDirectory(prefix="mdm_bench_") as name:
        folder = Path(name)
        print(f"{records:,} records, seed {seed}")
        if {"reltio", "splink"} & set(options.only):
            source = tenant.write(folder / "reltio/mdm.duckdb", records, seed, "tenant")
        parts = {
            "reltio": lambda: reltio.compare(source, records, seed, options.by_hand, models),
            "splink": lambda: lineage.beside_splink(source),
            "extremes": lambda: lineage.extremes(folder, seed, models),
            "busy": lambda: lineage.busy_records(folder, models),
            "macros": lambda: user_macros.compare(folder, records, seed),
            "events": lambda: other_sources.events(folder, records, seed, models),
            "tamr": lambda: other_sources.tamr(folder, records, seed, models),
            "spark": lambda: spark.compare(folder, records // 20, seed),
        }
        for part in options.only:
            print(f"\n{part}")
            parts[part]()


if __name__ == "__main__":
    main()
