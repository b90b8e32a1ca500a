"""Lineage does not depend on how the models are scheduled, or on a change of the kind of publish."""

import pytest

from tests.support import marts, truth
from tests.support.project import HISTORY
from tests.tamr.publish import Publish
from tests.tamr.simulator import Tenant

ROUNDS = 6
TENANTS = [Tenant(seed, ROUNDS, deletes=False) for seed in range(100)]


def only_changed_records(number):
    publish, before = (Publish(*(tenant.publish(n) for tenant in TENANTS)) for n in (number, number - 1))
    unchanged = set(map(str, before["records"]))
    publish["records"] = [row for row in publish["records"] if str(row) not in unchanged]
    return publish


def test_a_command_for_each_model_sees_a_merge_that_late_keys_tell_of(tamr_project, root):
    """C has been in B for one publish. When its key shows that, records has it back already."""
    project = tamr_project()
    for records, holder in [("BC", "C"), ("B", "C"), ("BC", "B"), ("BC", "C")]:
        publish = Publish().source_record("B", "b", at=None).source_record(holder, "c", at=None)
        for id in records:
            publish.record(id)
        publish.holding(f"new-{records}-{holder}", "other", at=None).write(root)
        project.run("+int_mdm__kept_records")
        project.run(HISTORY, exclude="+int_mdm__kept_records")
    project.run("+mdm__merge_history")
    merges = "select winner_id, undone_at is not null from mdm__merge_history where loser_id = 'C'"
    assert project.rows(merges) == [("B", True)]


@pytest.mark.parametrize("kinds", ["iiifff", "fffiii", "ffiiff"])
def test_a_change_between_full_and_incremental_keeps_every_answer(tamr_project, root, kinds):
    project = tamr_project()
    for number, kind in enumerate(kinds):
        project.vars["tamr_publish"] = {"f": "full", "i": "incremental"}[kind]
        is_partial = kinds[number - 1 : number + 1] == "ii"
        whole = Publish(*(tenant.publish(number) for tenant in TENANTS))
        (only_changed_records(number) if is_partial else whole).write(root)
        project.run(None if number == ROUNDS - 1 else HISTORY)
    for check in (
        truth.check_current_winners,
        truth.check_winner_history,
        truth.check_merges,
        truth.check_splits,
    ):
        check(project, TENANTS)


def test_a_record_that_outlived_its_keys_is_no_merge_after_the_change(tamr_project, root):
    project = tamr_project()
    moved = Publish().holding("A", "a", "b").holding("B").holding("C")
    for publish in (Publish().holding("A", "a").holding("B", "b"), moved):
        publish.write(root)
        project.run(HISTORY)
    project.run("+mdm__current_winners", vars={"tamr_publish": "incremental"})
    assert project.rows("select winner_id from mdm__current_winners where entity_id = 'B'") == [("B",)]


def test_the_first_incremental_publish_after_full_ones_must_be_whole(tamr_project, root):
    project = tamr_project()
    Publish(*(tenant.publish(0) for tenant in TENANTS)).write(root)
    project.run(HISTORY)
    before = marts.kept(project)
    only_changed_records(1).write(root)
    assert "tamr_publish has changed to `incremental`" in project.failure(
        vars={"tamr_publish": "incremental"}
    )
    marts.assert_same(marts.kept(project), before)
