"""Runs one piece of work in a process of its own, and measures its time and memory."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import psutil

ROOT = Path(__file__).resolve().parents[1]
RUN_SCRIPT = """
import sys, time, duckdb
con = duckdb.connect(sys.argv[1])
start = time.perf_counter()
con.execute(sys.argv[2])
con.close()
print(time.perf_counter() - start)
"""


@dataclass
class Measure:
    seconds: float
    peak_gb: float | None = None
    models: dict[str, Measure] = field(default_factory=dict)


def _watch(command: list[str], log: Path, env: dict[str, str]) -> list[tuple[float, float]]:
    """The moments at which the process was sampled, each with its resident gigabytes."""
    # Else the first commit would wait for the copy of the inputs to reach the disk.
    os.sync()
    samples = []
    with log.open("w") as output:
        process = psutil.Popen(
            command, cwd=ROOT, env=os.environ | env, stdout=output, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            samples.append((time.time(), process.memory_info().rss / 1e9))
            time.sleep(0.02)
    if process.returncode:
        raise SystemExit(log.read_text()[-4000:])
    return samples


def run_sql(database: Path, script: str) -> Measure:
    log = database.with_name("sql.log")
    samples = _watch([sys.executable, "-c", RUN_SCRIPT, str(database), script], log, {})
    return Measure(float(log.read_text().split()[-1]), max(gb for _, gb in samples))


def run_dbt(database: Path, variables: dict[str, Any], *arguments: str) -> Measure:
    """The time is dbt's own elapsed time. A model's peak is that of the whole process while it ran."""
    target = database.with_name("target")
    command = [
        *(str(Path(sys.executable).with_name("dbt")), *arguments),
        *("--profiles-dir", "profiles", "--target", "duckdb", "--vars", json.dumps(variables)),
        *("--target-path", str(target), "--log-path", str(target)),
    ]
    samples = _watch(command, database.with_name("dbt.log"), {"MDM_DUCKDB_PATH": str(database)})
    report = json.loads((target / "run_results.json").read_text())
    models = {}
    for result in report["results"]:
        moments = [
            datetime.fromisoformat(step[edge]).timestamp()
            for step in result["timing"]
            for edge in ("started_at", "completed_at")
        ]
        peak = max((gb for at, gb in samples if moments and min(moments) <= at <= max(moments)), default=0)
        models[result["unique_id"].split(".")[2]] = Measure(result["execution_time"], peak)
    return Measure(report["elapsed_time"], max(gb for _, gb in samples), models)


def show(name: str, measure: Measure, against: Measure | None = None, of: str = "", models: int = 0) -> None:
    share = f"  {measure.seconds / against.seconds:.2f} of {of}" if against else ""
    memory = " " * 8 if measure.peak_gb is None else f"{measure.peak_gb:5.1f} GB"
    print(f"{name:<52}{measure.seconds:7.1f} s {memory}{share}", flush=True)
    for model, part in sorted(measure.models.items(), key=lambda item: -item[1].seconds)[:models]:
        show(f"    {model}", part)
