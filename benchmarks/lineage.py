"""Winner resolution beside Splink's connected components, and on the shapes most likely to blow up."""

import time
from pathlib import Path

import duckdb
from splink import DuckDBAPI
from splink.clustering import cluster_pairwise_predictions_at_threshold

from benchmarks import tenant
from benchmarks.measure import Measure, run_dbt, show
from benchmarks.reltio import VARS, fresh_copy
from tests.support import busy
from tests.support.project import Project

RESOLUTION = ("int_mdm__standing_links", "mdm__current_winners")


def beside_splink(source: Path) -> None:
    """Both start from clean links and end with a table of every id and its cluster."""
    database = fresh_copy(source, "ours")
    run_dbt(database, VARS, "run", "--select", "+mdm__current_winners")
    ours = run_dbt(database, VARS, "run", "--select", *RESOLUTION)

    with duckdb.connect(database) as con:
        nodes = con.sql("select entity_id as id from mdm__current_winners").to_arrow_table()
        edges = con.sql("select loserId as id_l, winnerId as id_r from reltio.links").to_arrow_table()
        start = time.perf_counter()
        clusters = cluster_pairwise_predictions_at_threshold(nodes, edges, DuckDBAPI(con), "id")
        theirs = Measure(time.perf_counter() - start)
        counts = con.sql(
            "select count(distinct winner_id), count(distinct cluster_id),"
            " count(distinct (winner_id, cluster_id))"
            f" from mdm__current_winners inner join {clusters.physical_name} on entity_id = id"
        ).fetchall()[0]
    if len(set(counts)) > 1:
        raise SystemExit(f"The clusters differ: {counts}")
    show("Splink's connected components", theirs)
    show("winners, in dbt", ours, theirs, "Splink")


def extremes(folder: Path, seed: int, models: int) -> None:
    database = tenant.write(folder / "extremes/mdm.duckdb", 0, seed, "extremes")
    whole = run_dbt(database, {**VARS, "mdm_names_enabled": False}, "run")
    show("a cluster of 100,000, and 10,000 flips", whole, models=models)
    with duckdb.connect(database) as con:
        counts = con.sql(
            "select (select count(distinct winner_id) from mdm__current_winners),"
            " (select count(*) from mdm__split_history where evidence = 'both')"
        ).fetchall()
    if counts != [(3, 10000)]:
        raise SystemExit(f"Expected 3 winners and 10,000 splits, not {counts}")


def busy_records(folder: Path, models: int) -> None:
    """Four times the merges and splits should take at most four times as long."""
    for rounds in (5_000, 20_000):
        records = busy.BusyTenant(rounds)
        for source in ("reltio", "event_rti"):
            project = Project(folder / f"busy_{source}_{rounds}")
            busy.load(project, records, source)
            whole = run_dbt(project.database, {f"{source}_schema": source, "mdm_names_enabled": False}, "run")
            show(f"{len(records.merges):,} merges, from {source}", whole, models=models // 3)
