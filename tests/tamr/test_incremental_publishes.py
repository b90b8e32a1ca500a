"""Incremental publishes list only the records that changed, so the project accumulates them."""

import pytest

from tests.support import marts, truth
from tests.support.clock import DAY, T0, T1, T2
from tests.tamr.publish import Publish
from tests.tamr.simulator import Tenant

ROUNDS = 5
TENANTS = [Tenant(seed, ROUNDS, deletes=False) for seed in range(20)]

RECORDS = [
    Publish()
    .record("quiet", {"name": "first"})
    .record("versioned", {"name": "ninth"}, version="9")
    .record("stale", {"name": "newer"}, version=5)
    .record("timed", {"name": "earlier"}, version=None, at=T1)
    .record("unversioned", {"name": "with a version"}, version=3, at=T1)
    .record("replayed", {"name": "newer"}, version=None, at=T2)
    .record("keeper", {"name": "secret-keeper"})
    .record("loser", {"name": "secret-loser"}),
    Publish()
    .record("versioned", {"name": "tenth"}, version="10")
    .record("stale", {"name": "older"}, version=4)
    .record("timed", {"name": "later"}, version=None, at=T2)
    .record("unversioned", {"name": "since without"}, version=None, at=T2)
    .record("replayed", {"name": "older"}, version=3, at=T1)
    .record("twice", {"name": "second"}, version=2)
    .record("twice", {"name": "first"}, version=1),
]


def publish(number):
    """Each time window overlaps the one before."""
    whole = Publish(*(tenant.publish(number) for tenant in TENANTS), *RECORDS[number : number + 1])
    since = T0 + (number - 1) * DAY
    whole["records"] = [row for row in whole["records"] if row["updatedMs"] >= since]
    whole.source_record("keeper", "secret-key-1")
    return whole.source_record("keeper" if number else "loser", "secret-key-2", at=T2 if number else T0)


def write_publish_with_no_changes(root):
    publish(ROUNDS - 1).write(root)
    for part in root.glob("records/*.csv"):
        part.write_text("")


@pytest.fixture(scope="module")
def project(tamr_project, root):
    project = tamr_project("incremental")
    for number in range(ROUNDS):
        publish(number).write(root)
        project.run(None if number == ROUNDS - 1 else "+path:models/intermediate/history")
    return project


def test_each_record_stands_at_its_newest_version(project):
    names = project.rows("select entity_id, value from mdm__attributes where entity_id not like 'rec%'")
    assert sorted(names) == [
        ("keeper", "secret-keeper"),
        ("quiet", "first"),
        ("replayed", "newer"),
        ("stale", "newer"),
        ("timed", "later"),
        ("twice", "second"),
        ("unversioned", "since without"),
        ("versioned", "tenth"),
    ]


@pytest.mark.parametrize("check", [truth.check_current_winners, truth.check_merges, truth.check_splits])
def test_lineage_is_inferred_from_the_keys_alone(project, check):
    check(project, TENANTS)


@pytest.mark.parametrize("repeat", [True, False], ids=["repeated", "empty"])
def test_a_publish_with_nothing_new_changes_nothing_even_on_a_full_refresh(project, root, tmp_path, repeat):
    if repeat:
        publish(ROUNDS - 1).write(root)
    else:
        write_publish_with_no_changes(root)
    again = project.copy(tmp_path)
    again.run(full_refresh=True)
    marts.assert_same(marts.kept(again), marts.kept(project))
    marts.assert_same(marts.contents(again), marts.contents(project))


def test_erasure_covers_the_accumulated_records_and_outlasts_a_new_publish(project, root, tmp_path):
    erased = project.copy(tmp_path)
    assert "int_mdm__kept_records" in marts.holding(erased, "secret-loser")
    erased.operation("mdm_erase", {"ids": ["keeper"], "confirm": True})
    assert marts.holding(erased, "secret") == []

    publish(ROUNDS - 1).record("keeper", {"name": "secret-again"}, version=2).write(root)
    erased.run()
    assert marts.holding(erased, "secret") == []
    assert erased.rows("select value from mdm__attributes where entity_id = 'quiet'") == [("first",)]
