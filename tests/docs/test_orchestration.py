"""Selectors, freshness, the limit on issues and the example job, as docs/orchestration.md describes them."""

import sys
import time

import pyarrow as pa
import pytest
import yaml

from tests.docs.conftest import run_as_a_user
from tests.docs.pages import PAGES, quoted, table_rows
from tests.support import layouts, marts
from tests.support.clock import HOUR
from tests.support.events import entities_merged, event_table, snapshot
from tests.support.project import ROOT
from tests.support.reltio import Feed, entity

SELECTORS = {
    selector["name"]: selector["definition"]["union"]
    for selector in yaml.safe_load((ROOT / "selectors.yml").read_text())["selectors"]
}


def selected(sample, selector):
    listed = sample.dbt("ls", "--selector", selector, "--resource-type", "model", "--output", "name")
    return set(listed.messages.splitlines())


def test_the_manual_gives_each_selectors_own_value():
    rows = [row for row in table_rows(PAGES["docs/orchestration.md"]) if row[0].strip("`") in SELECTORS]
    assert {row[0].strip("`"): quoted(row[1])[0].split() for row in rows} == SELECTORS


@pytest.mark.parametrize(
    ("selector", "wanted", "unwanted"),
    [
        (
            "lineage",
            {*marts.LINEAGE, "mdm__source_key_history", "int_mdm__kept_systems"},
            {"mdm__attributes", "int_mdm__attribute_values"},
        ),
        ("names", {"mdm__transliterated_names", "int_mdm__attribute_values"}, {"mdm__relations"}),
        ("reltio", {*marts.ALL, "base_event_rti__events"}, {"stg_tamr__records"}),
        ("tamr", {*marts.ALL, "stg_tamr__publish"}, {"base_reltio__entities", "base_event_rti__events"}),
    ],
)
def test_a_selector_picks_its_part(sample, selector, wanted, unwanted):
    assert (wanted | unwanted) & selected(sample, selector) == wanted


def test_building_one_vendor_leaves_the_other_in_the_marts(sample, tmp_path):
    project = sample.copy(tmp_path)
    project.execute("delete from mdm__current_winners")
    project.dbt("run", "--selector", "tamr")
    marts.assert_same(marts.contents(project), marts.contents(sample))
    marts.assert_same(marts.kept(project), marts.kept(sample))


@pytest.mark.parametrize(("excess", "status"), [(0, "warn"), (1, "fail")])
def test_issues_are_fatal_only_above_the_limit(sample, excess, status):
    limit = sample.rows("select count(*) from mdm__data_issues")[0][0] - excess
    outcome = sample.test("mdm_feed_has_no_issues", vars={"mdm_max_issues": limit}, check=False)
    assert outcome.statuses["mdm_feed_has_no_issues"] == status


def test_freshness_reads_tables_per_type_and_payloads_and_passes_a_source_that_is_off(new_project):
    now = int(time.time() * 1000)
    project = new_project(reltio_schema="reltio", event_rti_schema="stream")
    tables = layouts.split_tables(
        Feed().add(entity("A", now - 99 * HOUR), entity("H", now - 25 * HOUR, type="HCO"))
    )
    project.load("reltio", {name: table for name, table in tables.items() if name.startswith("entity_")})
    project.load(
        "stream", {"event_rti": event_table([entities_merged(["A", "B"]), snapshot(entity("A", now))])}
    )

    statuses = project.dbt("source", "freshness").statuses

    assert [statuses[table] for table in ["entities", "event_rti", "records"]] == ["warn", "pass", "pass"]


def test_freshness_does_not_take_an_attribute_for_the_time_of_its_row(new_project):
    now = int(time.time() * 1000)
    project = new_project(reltio_schema="reltio")
    row = {"uri": "entities/A", "updatedTime": now - 25 * HOUR, "Timestamp": now}
    project.load("reltio", {"entity_HCP": pa.Table.from_pylist([row])})
    assert project.dbt("source", "freshness").statuses["entities"] == "warn"


def test_the_example_job_builds_from_a_stale_source_and_says_so(sample, tmp_path):
    project = sample.copy(tmp_path)
    project.execute("drop table mdm__coverage")
    selection = ["--select", "source:reltio.entities", "mdm__coverage"]

    done = run_as_a_user(project, sys.executable, "examples/scheduled_build.py", *selection)

    assert done.returncode == 3, done.stdout
    assert project.rows("select count(*) from mdm__coverage") == [(2,)]
