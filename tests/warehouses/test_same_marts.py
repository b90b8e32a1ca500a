"""Each stand-in against DuckDB: after a first batch, a second one, an erasure and a reset."""

import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from scripts.comparison import compare_marts
from scripts.engines import DbtError, DuckDB
from tests.warehouses import batches, questions
from tests.warehouses.local_spark import FOR_FEW_ROWS

pytestmark = pytest.mark.warehouse

# So low that a recursive query fails unless it lifts both.
RECURSION_LIMITS = {"spark.sql.cteRecursionLevelLimit": "1", "spark.sql.cteRecursionRowLimit": "1"}
DELIVERIES = {"databricks": batches.for_databricks, "snowflake": batches.for_snowflake}
LARGEST_CLUSTER = """
    select winner_id from mdm__current_winners where mdm_system = 'reltio' and winner_status = 'live'
    group by winner_id order by count(*) desc, winner_id limit 1
"""
ONCE_SPLIT = """
    select min(winner_id) as winner_id from mdm__source_keys join mdm__split_history using (entity_id)
    where evidence = 'both' and former_winner_id is not null and winner_id = entity_id
"""
KEPT_KEYS = """
    select entity_id, count(*) as listings, count(case when source_table = 'mdm_erased' then 1 end) as masked
    from {}.int_mdm__kept_key_holders group by entity_id
"""


def read_kept_keys(engine):
    return {row["entity_id"]: row for row in engine.query(KEPT_KEYS.format(engine.schema))}


@pytest.fixture(scope="module", params=DELIVERIES)
def story(request, stand_in, tmp_path_factory):
    started, stages = datetime.now(UTC), {}
    reference = DuckDB(folder=tmp_path_factory.mktemp("reference"))
    with stand_in(request.param, FOR_FEW_ROWS | RECURSION_LIMITS) as warehouse:
        reference.variables = warehouse.variables = questions.VARS

        def on_both(*command):
            for engine in (reference, warehouse):
                engine.dbt(*command)

        def deliver(batch):
            for engine in (reference, warehouse):
                engine.load(DELIVERIES[request.param](batch))
            for statement in batches.RETYPINGS[request.param]:
                warehouse.query(statement.format(warehouse.source_schema))

        deliver(0)
        on_both("build", "--exclude-resource-types", "test", "unit_test")
        stages["first batch"] = compare_marts(warehouse, reference, started)

        deliver(1)
        on_both("build", "--exclude-resource-types", "seed", "unit_test")
        stages["second batch"] = compare_marts(warehouse, reference, started)

        facts = questions.facts(reference)
        answers = [questions.ask(engine, facts, started) for engine in (warehouse, reference)]

        erased = [
            *(reference.query(sql)[0]["winner_id"] for sql in (LARGEST_CLUSTER, ONCE_SPLIT)),
            "rec_dmitry",
        ]
        on_both("run-operation", "mdm_erase", "--args", json.dumps({"ids": erased, "confirm": True}))
        on_both("run", "--select", "mdm__current_winners")
        stages["erasure"] = compare_marts(warehouse, reference, started)
        kept_keys = {"erasure": [read_kept_keys(engine) for engine in (warehouse, reference)]}

        on_both("run-operation", "mdm_reset_history", "--args", "{confirm: true}")
        kept_keys["reset"] = [read_kept_keys(engine) for engine in (warehouse, reference)]
        yield SimpleNamespace(
            stages=stages, answers=answers, kept_keys=kept_keys, warehouse=warehouse, reference=reference
        )


@pytest.mark.parametrize("stage", ["first batch", "second batch", "erasure"])
def test_every_mart_has_duckdbs_rows(story, stage):
    marts = story.stages[stage]
    assert len(marts) >= 14
    assert all(each.expected_rows for each in marts.values())
    assert {mart: each for mart, each in marts.items() if each.missing or each.unexpected} == {}


def test_the_second_batch_adds_merges_and_the_erasure_takes_some_away(story):
    first, second, erasure = (marts["mdm__merge_history"].expected_rows for marts in story.stages.values())
    assert first < second > erasure


def test_erased_keys_leave_the_kept_history_or_are_masked(story):
    actual, expected = story.kept_keys["erasure"]
    assert actual == expected
    assert not {"rec_dmitry", "rec_sam"} & actual.keys()
    assert any(row["masked"] for row in actual.values())


def test_a_reset_leaves_only_the_shared_past_of_erased_ids(story):
    actual, expected = story.kept_keys["reset"]
    assert actual == expected != {}
    assert all(row["masked"] == row["listings"] for row in actual.values())


@pytest.mark.parametrize("question", questions.NAMES)
def test_macros_and_analyses_give_duckdbs_answers(story, question):
    actual, expected = (each[question] for each in story.answers)
    assert expected
    assert actual == expected


@pytest.mark.parametrize(
    ("view", "columns"),
    [
        ("stg_reltio__other_attributes", "object_id, attribute_path, value"),
        ("stg_reltio__crosswalks", "object_id, held_by, source_key, created_at, retired_at, dtss_updated_at"),
    ],
)
def test_columns_that_no_mart_reads_are_the_same_too(story, view, columns):
    actual, expected = (
        sorted(map(str, engine.query(f"select {columns} from {engine.schema}.{view}")))
        for engine in (story.warehouse, story.reference)
    )
    assert actual == expected != []


def test_a_misspelt_schema_is_named(story, monkeypatch):
    monkeypatch.setattr(story.warehouse, "variables", {"reltio_schema": "rel'tio"})
    with pytest.raises(DbtError, match="is not in .*rel'tio, which holds: nothing"):
        story.warehouse.dbt("run", "--select", "base_reltio__entities")
