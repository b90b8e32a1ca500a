"""Erasing a record that was once merged with others changes no answer about them."""

import random
from types import SimpleNamespace

import pytest

from tests.events.test_simulated_streams import STREAMED, UNTIMED
from tests.support import delivery, marts
from tests.support.clock import T0, T1, T2, T3, T4
from tests.support.events import entities_merged, entities_splitted, event_table, snapshot
from tests.support.project import HISTORY
from tests.support.reltio import Feed, crosswalk, entity, link, merged, unlink
from tests.support.simulator import simulate
from tests.tamr import simulator as tamr
from tests.tamr.publish import Publish

ROUNDS = 6
# Each begins with the id that the row is about.
ANSWERS = {
    "mdm__current_winners": "entity_id, winner_id, status, winner_status, merged_at",
    "mdm__winner_history": "entity_id, winner_id, valid_from, valid_to",
    "mdm__merge_history": "loser_id, winner_id, current_winner_id, merged_at, undone_at",
    "mdm__split_history": "entity_id, columns('winner_id|split_|evidence|remerged_at')",
    "mdm__attributes": "entity_id, attribute_path, value, is_ov",
    "mdm__source_keys": "entity_id, source_name, source_key, winner_id",
    "mdm__data_issues": "object_id, issue_type",
}
# A key that a survivor still lists as retired is its own, so none is retired here.
ACTIONS = ("merge", "merge_again", "plain_unmerge", "tree_unmerge", "detach_winner", "delete", "move_key")


def tables(new_project, folder):
    tenants, project = simulate(range(64), actions=ACTIONS), new_project(reltio_schema="reltio")
    project.load("reltio", delivery.appended(tenants).tables())
    return tenants, project


def stream(new_project, folder, tenants=STREAMED[:48]):
    project = new_project(event_rti_schema="stream")
    project.load("stream", {"event_rti": event_table(delivery.streamed(tenants))})
    return tenants, project


def untimed_stream(new_project, folder):
    return stream(new_project, folder, UNTIMED[:64])


def publishes(new_project, folder, kind="full"):
    tenants = [tamr.Tenant(seed, ROUNDS, deletes=kind == "full") for seed in range(100)]
    project = new_project(tamr_path=str(folder), tamr_publish=kind)
    for number in range(ROUNDS):
        Publish(*(tenant.publish(number) for tenant in tenants)).write(folder)
        project.run(HISTORY)
    return tenants, project


def incremental_publishes(new_project, folder):
    return publishes(new_project, folder, "incremental")


def answers(project, without=()):
    return {
        mart: sorted(
            (row for row in project.rows(f"select {columns} from {mart}") if row[0] not in without), key=str
        )
        for mart, columns in ANSWERS.items()
    }


@pytest.fixture(scope="module", params=[tables, stream, untimed_stream, publishes, incremental_publishes])
def erasure(request, new_project, tmp_path_factory):
    """One golden record of each tenant goes, in two operations with no build between them."""
    tenants, project = request.param(new_project, tmp_path_factory.mktemp("publish"))
    project.run()
    chance, named, gone = random.Random(0), [], set()
    for truth in (tenant.truth for tenant in tenants):
        named.append(truth.winner(chance.choice(sorted(truth.statuses))))
        gone |= {id for id in truth.statuses if truth.winner(id) == named[-1]}
    keys = "select source_name, source_key, entity_id from mdm__source_keys"
    found = SimpleNamespace(project=project, gone=gone, before=answers(project, without=gone))
    found.keys = {(source, key) for source, key, holder in project.rows(keys) if holder in gone}

    for ids in (named[::2], named[1::2]):
        project.operation("mdm_erase", {"ids": ids, "confirm": True})
    found.at_once = answers(project)
    found.messages = project.run().messages
    return found


def test_the_marts_lose_the_erased_and_nothing_else(erasure):
    assert erasure.at_once == erasure.before
    assert answers(erasure.project) == erasure.before


def test_the_next_build_erases_nobody_else_and_has_nothing_to_purge(erasure):
    assert marts.erased_ids(erasure.project) == erasure.gone
    assert "Erasing" not in erasure.messages


def test_no_erased_key_is_kept_or_comes_back(erasure):
    kept = set(erasure.project.rows("select source_name, source_key from int_mdm__kept_key_holders"))
    assert erasure.keys and not erasure.keys & kept


def test_the_numbers_that_stand_for_keys_reach_no_mart(erasure):
    holding = marts.holding(erasure.project, "mdm_erased")
    assert "int_mdm__kept_key_holders" in holding
    assert [name for name in holding if name.startswith("mdm__")] == []


def test_a_record_that_never_split_leaves_only_its_ids_and_one_that_did_outlasts_a_reset(new_project):
    """C was under B, under A. B was unmerged from them, and is erased. So is the couple."""
    project = new_project(reltio_schema="reltio")
    feed = Feed().add(
        *(entity(id, keys=[crosswalk("CRM", id)]) for id in ("A", "B", "C", "couple-1", "couple-2")),
        *[*merged("C", "B", T1), *merged("B", "A", T2), unlink("B", "A", T3, 2), link("C", "A", T3, 2)],
        *merged("couple-2", "couple-1", T1),
    )
    project.load("reltio", feed.tables())
    project.run()
    before = answers(project, without={"B", "couple-1", "couple-2"})

    project.operation("mdm_erase", {"ids": ["B", "couple-1"], "confirm": True})
    assert marts.holding(project, "couple") == ["int_mdm__kept_erased_ids"]

    project.operation("mdm_reset_history", {"confirm": True})
    assert project.rows("select distinct loser_id from int_mdm__kept_links") == [("B",)]
    project.run()
    assert answers(project) == before


def test_a_gdpr_event_spares_survivors_keys_after_a_run_of_the_winners_alone(new_project, tmp_path):
    tenants, project = stream(new_project, tmp_path)
    untouched = project.copy(tmp_path)
    untouched.run()
    named = {tenant.truth.winner(split.former) for tenant in tenants for split in tenant.truth.splits[:1]}
    gone = {id for tenant in tenants for id in tenant.truth.statuses if tenant.truth.winner(id) in named}
    removals = [snapshot(entity(id, T4), "ENTITY_REMOVED_GDPR") for id in sorted(named)]
    project.load("stream", {"event_rti": event_table(removals, start=10**6)}, append=True)

    project.run("+mdm__current_winners")
    project.run()

    assert answers(project) == answers(untouched, without=gone)


def test_events_that_come_after_an_erasure_erase_only_those_who_are_surely_its_losers(new_project):
    """`freed` left in a split that describes only A. `unsure` may have left with it. `sure` came later."""
    project = new_project(event_rti_schema="stream")
    records = [snapshot(entity(id, T0, Name=id)) for id in ("A", "freed", "unsure", "sure")]
    late = [
        entities_merged(["A", "freed", "unsure"], T1),
        entities_splitted(entity("A", T2, Name="secret", label="secret"), ["A", "freed"]),
        entities_merged(["A", "sure"], T3),
    ]
    project.load("stream", {"event_rti": event_table(records)})
    project.run()
    project.operation("mdm_erase", {"ids": ["A"], "confirm": True})
    project.load("stream", {"event_rti": event_table(records + late)})
    project.run()

    assert marts.erased_ids(project) == {"A", "sure"}
    assert project.rows("select entity_id, value from mdm__attributes") == [("freed", "freed")]
    assert project.rows("select object_id, issue_type from mdm__data_issues order by all") == [
        ("unsure", "missing_winner"),
        ("unsure", "unconfirmed_winner"),
    ]
    project.run()
    assert marts.holding(project, "secret") == []


def test_merges_that_a_reset_makes_us_date_again_erase_nobody_else(new_project, tmp_path):
    tenants, project = untimed_stream(new_project, tmp_path)
    project.run()
    named = {tenant.truth.winner(split.former) for tenant in tenants for split in tenant.truth.splits[:1]}
    gone = {id for tenant in tenants for id in tenant.truth.statuses if tenant.truth.winner(id) in named}
    project.operation("mdm_erase", {"ids": sorted(named), "confirm": True})

    project.operation("mdm_reset_history", {"confirm": True})
    project.run()

    assert marts.erased_ids(project) == gone
