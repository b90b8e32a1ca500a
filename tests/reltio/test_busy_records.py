"""Records that both take others in and merge themselves, thousands of times, in little memory."""

from collections import Counter

import pytest

from tests.support import busy

TENANT = busy.BusyTenant(rounds=6_000)
PERIOD = "winner_id, epoch_ms(valid_from), epoch_ms(valid_to)"


@pytest.fixture(scope="module", params=["reltio", "event_rti"])
def project(request, new_project):
    project = new_project(**{f"{request.param}_schema": request.param}).with_little_memory()
    busy.load(project, TENANT, request.param)
    project.run()
    return project


def assert_same(actual, expected):
    actual, expected = Counter(actual), Counter(expected)
    assert (list(expected - actual)[:5], list(actual - expected)[:5]) == ([], [])


def test_every_id_has_its_past_winners(project):
    merged = [period for period in TENANT.periods() if period[0] != period[1]]
    assert_same(project.rows(f"select entity_id, {PERIOD} from mdm__winner_history"), merged)


def test_every_key_goes_where_its_id_goes(project):
    assert_same(project.rows(f"select source_key, {PERIOD} from mdm__source_key_history"), TENANT.periods())


def test_every_merge_is_undone_by_its_own_split(project):
    sql = "select loser_id, winner_id, epoch_ms(merged_at), epoch_ms(undone_at) from mdm__merge_history"
    assert_same(project.rows(sql), map(tuple, TENANT.merges))
