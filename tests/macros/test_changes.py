"""Whatever a load changes, however late or indirectly, is listed."""

from collections import defaultdict

import pyarrow as pa
import pytest

from tests.macros.installed import install
from tests.support import delivery
from tests.support.clock import T1, T2, T3, T4
from tests.support.events import entities_merged, entities_splitted, event_table, snapshot
from tests.support.reltio import crosswalk, entity, holding, link
from tests.support.simulator import simulate

KEY = "mdm_system, source_name, source_table, source_key"
LINEAGE = "+ids +keys +mdm__winner_history +mdm__source_key_history"
MODEL = """
    {{ config(materialized='table') }}
    {{ mdm_lineage.mdm_changed_%s(since_sql='select max(loaded_at) from shop.loads') }}
"""

OLD = [
    link("leaf", "twig", T3),
    link("twig", "branch", T2),
    link("sibling", "trunk", T1),
    link("loop-1", "loop-2", T1),
    link("tail", "loop-1", T1),
    *(entity(id, keys=[crosswalk("CRM", id)]) for id in ["leaf", "sibling", "trunk", "closing"]),
    entity("heir", keys=[crosswalk("CRM", "closing", retired=T1)]),
]
LATE = [link("branch", "trunk", T1), link("loop-2", "loop-1", T4), entity("closing", T4, 2, linked=True)]

# By its key, x stays with a when b splits off. But a turns out to have merged before that.
OLD_EVENTS = [
    *(snapshot(holding(*each)) for each in [("x", "x", T1 - 9000), ("b", "bx", T1), ("a", "abx", T2)]),
    entities_merged(["b", "x"], T1),
    entities_merged(["a", "n"], T1),  # a record with no link would make the key its own
    entities_splitted(holding("b", "b", T4), "b"),
    # The same for y, by two keys that the record which splits has never held.
    *(snapshot(holding(*each)) for each in [("y", "123", T1 - 9000), ("d", "d1", T1), ("c", "cd", T2)]),
    snapshot(holding("c", "c23", T4)),
    entities_merged(["d", "y"], T1),
    entities_merged(["c", "o"], T1),
    entities_splitted(holding("d", "d1", T4), "d"),
    # The key k moves from w to f, and so does not place w. But f turns out to have won a merge before that.
    *(snapshot(holding(*each)) for each in [("w", "k", T1 - 9000), ("f", "fk", T1 + 9000), ("e", "efk", T3)]),
    snapshot(holding("e", "ek", T4)),
    entities_merged(["f", "w"], T2),
    entities_merged(["e", "f"], T3),
    entities_splitted(holding("f", "f", T4), "ef"),
]
LATE_EVENTS = [entities_merged(["z", "a"], T3), entities_merged(["v", "c"], T3), entities_merged("fm", T1)]
PUBLISHES = [
    {"1": "rec_a", "2": "rec_b", "3": "rec_c", "4": "rec_quiet"},
    {"1": "rec_a", "2": "rec_b", "3": "rec_b", "4": "rec_quiet"},
    {"1": "rec_a", "2": "rec_a", "3": "rec_a", "4": "rec_quiet"},
]


def publish(holders):
    return {
        "records": pa.Table.from_pylist([{"recordId": id, "data": "{}"} for id in set(holders.values())]),
        "id_mapping": pa.Table.from_pylist([{"tamrId": key, "recordId": id} for key, id in holders.items()]),
    }


def answers(project, owner, today, history):
    """Each owner's winner today and its periods. An id that has never merged has nothing to say."""
    found = defaultdict(set)
    for *key, answer in project.rows(
        f"select {owner}, coalesce(winner_id, 'cycle') from {today} union all "
        f"select {owner}, concat_ws(' ', winner_id, valid_from, valid_to) from {history}"
    ):
        found[tuple(key)].add(answer)
    return found


def state(project):
    merged = "mdm__current_winners where winner_id is distinct from entity_id"
    return {
        "ids": answers(project, "mdm_system, entity_id", merged, "mdm__winner_history"),
        "keys": answers(project, KEY, "mdm__source_keys", "mdm__source_key_history"),
    }


@pytest.fixture(scope="module")
def loads(tmp_path_factory):
    """For each load and macro: what really changed, and what was listed. The last load brings nothing."""
    project = install(
        tmp_path_factory.mktemp("changes"),
        {"ids": MODEL % "ids", "keys": MODEL % "keys"},
        event_rti_schema="stream",
        tamr_schema="tamr",
        tamr_publish="full",
    )
    project.execute("create schema shop; create table shop.loads (loaded_at timestamp)")
    batches = delivery.late_batches(simulate(range(32)), 3)
    batches[0].add(*OLD)
    batches[2].add(*LATE)
    events = delivery.streamed(simulate(range(32, 48)))

    loads, before = [], {"ids": defaultdict(set), "keys": defaultdict(set)}
    for number in range(4):
        if number < 3:
            project.load("reltio", batches[number].tables(), append=number > 0)
            arrived = events[number::3] + [OLD_EVENTS, [], LATE_EVENTS][number]
            project.load("stream", {"event_rti": event_table(arrived)}, append=number > 0)
            project.load("tamr", publish(PUBLISHES[number]))
        project.run(LINEAGE)
        after = state(project)
        load = {}
        for model, owner in [("ids", "mdm_system, entity_id"), ("keys", KEY)]:
            owners = {*before[model], *after[model]}
            changed = {owner for owner in owners if before[model][owner] != after[model][owner]}
            listed = {row[:-1]: row[-1] for row in project.rows(f"select {owner}, winner_id from {model}")}
            load[model] = (changed, listed)
        loads.append(load)
        project.execute("insert into shop.loads select max(loaded_at) from ids")
        before = after
    return loads


@pytest.mark.parametrize("model", ["ids", "keys"])
@pytest.mark.parametrize("number", [0, 1, 2])
def test_everything_that_changed_is_listed(loads, number, model):
    changed, listed = loads[number][model]
    assert changed
    assert changed - listed.keys() == set()


def test_a_late_link_lists_the_chain_beneath_it_and_nothing_beside_it(loads):
    listed = {id: winner for (_, id), winner in loads[2]["ids"][1].items()}
    assert {id: listed[id] for id in ["branch", "twig", "leaf"]} == dict.fromkeys(
        ["branch", "twig", "leaf"], "trunk"
    )
    assert [listed[id] for id in ["loop-1", "loop-2", "tail"]] == [None] * 3
    assert not {"sibling", "trunk", "rec_quiet"} & listed.keys()


def test_an_inferred_merge_lists_its_earlier_losers(loads):
    assert loads[2]["ids"][1]["tamr", "rec_c"] == "rec_a"


@pytest.mark.parametrize(("id", "before", "after"), ["xab", "ycd", "wfe"])
def test_an_id_is_listed_when_news_of_another_record_changes_its_inferred_link(loads, id, before, after):
    assert loads[0]["ids"][1]["reltio", id] == before
    assert loads[2]["ids"][1]["reltio", id] == after


def test_a_key_is_listed_when_its_record_closes_before_the_link_comes(loads):
    assert loads[2]["keys"][1]["reltio", "CRM", None, "closing"] == "heir"


def test_keys_follow_their_records(loads):
    listed = {key[-1]: winner for key, winner in loads[2]["keys"][1].items()}
    assert listed["leaf"] == "trunk"
    assert not {"sibling", "trunk"} & listed.keys()


def test_a_load_that_brings_nothing_lists_no_id(loads):
    assert loads[3]["ids"] == (set(), {})
