"""Facts at every edge of a busy tenant's periods, against what the tenant really did."""

import random
from datetime import datetime, timedelta

import pyarrow as pa
import pytest

from tests.macros.installed import install
from tests.support import busy
from tests.support.clock import T0, utc
from tests.support.reltio import crosswalk

# More than 32 periods to an id, so that its time is cut into eras.
TENANT = busy.BusyTenant(rounds=40)
# Each of these keys stands in several tables of one source, one for each owner.
OWNERS = {
    "pair": ["left", "right"],
    "trio": ["roamer", "roamer-member", "inn5"],
    "twins": ["roamer", "roamer-member"],
    "strangers": ["left", "host"],
}
LAST_MOMENT = datetime.max
TIMES = {
    "plain": "at_time",
    "zoned": "timezone('UTC', at_time)",
    "nanos": "try_cast(at_time as timestamp_ns)",
    "text": "strftime(at_time, '%Y-%m-%dT%H:%M:%S.%fZ')",
    "epoch": "epoch_us(at_time) // 1000",
}
CALLS = {f"ids_by_{name}": f"mdm_rekey_ids(ref('facts'), 'reltio', 'asked', 'at_{name}')" for name in TIMES}
CALLS["keys"] = "mdm_rekey_keys(ref('facts'), 'reltio', 'asked', 'CRM', at_column='at_plain')"
CALLS["shared_keys"] = "mdm_rekey_keys(ref('facts'), 'reltio', 'asked', 'ERP', at_column='at_plain')"
CALLS["ids_by_mistake"] = "mdm_rekey_ids(ref('facts'), 'reltio', 'asked', 'micros')"
MODELS = {name: f"{{{{ mdm_lineage.{call} }}}}" for name, call in CALLS.items()}
MODELS["facts"] = f"""
    select *, {", ".join(f"{sql} as at_{name}" for name, sql in TIMES.items())},
        if(year(at_time) = 9999, {2**63 - 1}, epoch_us(at_time)) as micros
    from shop.facts
"""


def golden(id, time):
    """Before its creation, an id is its own."""
    begun = [(start, winner) for each, winner, start, _ in PERIODS if each == id and utc(start) <= time]
    return max(begun, default=(None, id))[1]


def agreed(key, time):
    winners = {golden(id, time) for id in OWNERS[key]}
    return winners.pop() if len(winners) == 1 else None


def facts():
    chance, rows = random.Random(1), []
    for asked, ids in ({id: [id] for id, *_ in PERIODS} | OWNERS).items():
        edges = [utc(start) for id, _, start, _ in PERIODS if id in ids]
        times = [edge + timedelta(microseconds=off) for edge in edges for off in (-1000, -1, 0, 999)]
        times += [utc(T0), LAST_MOMENT, *chance.choices(times, k=2)]
        rows += [(asked, time) for time in times]
    return rows


PERIODS = TENANT.periods()
FACTS = facts()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    for row in TENANT.rows:
        members = [each["value"] for each in row.get("crosswalks", [])]
        shared = [(key, id) for key, ids in OWNERS.items() for id in ids if id in members]
        row.get("crosswalks", []).extend(crosswalk("ERP", key, id, supplies=[]) for key, id in shared)
    project = install(tmp_path_factory.mktemp("busy"), MODELS)
    busy.load(project, TENANT, "reltio")
    project.load("shop", {"facts": pa.table(list(zip(*FACTS, strict=True)), ["asked", "at_time"])})
    project.run(" ".join(f"+{name}" for name in CALLS))
    return project


def answers(project, model, condition="true"):
    return sorted(
        project.rows(f"select asked, at_time, winner_id from {model} where is_known and {condition}")
    )


@pytest.mark.parametrize("model", [*(f"ids_by_{name}" for name in TIMES), "keys"])
def test_each_fact_gets_the_golden_id_of_its_own_microsecond(project, model):
    # Nanoseconds reach only to the year 2262.
    last = datetime(2262, 1, 1) if model == "ids_by_nanos" else LAST_MOMENT
    expected = [(id, time, golden(id, time)) for id, time in FACTS if id not in OWNERS and time <= last]
    assert answers(project, model, f"at_time <= '{last}'") == sorted(expected)


def test_a_key_in_several_tables_has_a_winner_while_they_all_agree(project):
    expected = sorted((key, time, agreed(key, time)) for key, time in FACTS if key in OWNERS)
    assert {key for key, _, winner in expected if winner} == OWNERS.keys() - {"strangers"}
    assert answers(project, "shared_keys") == expected


def test_a_number_too_large_for_milliseconds_gets_no_winner(project):
    assert project.rows("select distinct winner_id, is_before_history from ids_by_mistake") == [(None, True)]


def test_only_the_documented_columns_are_added(project):
    given, rekeyed = ([row[0] for row in project.rows(f"describe {name}")] for name in ("facts", "keys"))
    assert rekeyed == [*given, "winner_id", "is_known", "is_before_history"]
