"""An erased record leaves nothing behind, though its rows are still in the feed."""

import re

import pytest

from tests.support import marts
from tests.support.clock import HOUR, T0, T1, T2, T3
from tests.support.reltio import (
    Feed,
    activity,
    crosswalk,
    entity,
    interaction,
    merged,
    relation,
    unlink,
    value,
)


def person(id, word, at=T1, version=1, **fields):
    keys = [crosswalk("CRM", f"{word}-key-{id}-{version}")]
    values = {"FirstName": f"{word}-name", "LastName": f"{word}-Müller", "Address": {"City": f"{word}-city"}}
    return entity(id, at, version, keys=keys, label=f"{word}-label", tags=[f"{word}-tag"], **values, **fields)


def labelled(row, label):
    for item in row["items"]:
        item["objectLabel"] = label
    return row


FEED = Feed().add(
    person("A", "secret"),
    person("A", "secret", T2, 2),
    person("B", "secret"),
    person("C", "secret", linked=True),
    *merged("C", "B", T1),
    *merged("B", "A", T2),
    person("former", "public"),
    *merged("former", "A", T1),
    unlink("former", "A", T2, 2),
    labelled(activity(["A"], T2, data={"label": "secret-label"}), "secret-label"),
    person("H", "public"),
    *merged("G", "H", T1),
    relation(
        "r", "B", "H", startObject={"objectURI": "entities/B", "crosswalks": [crosswalk("CRM", "secret-key")]}
    ),
    # For a while, this record held the values and keys of the one to be erased.
    *[
        person("host", "public", T0 - 2 * HOUR),
        entity("host", T0 - HOUR, 2, keys=[crosswalk("CRM", "secret-key-A-2")], FirstName="secret-name"),
        person("host", "public", T0, 3),
    ],
    *[*merged("A", "host", T0 - HOUR), unlink("A", "host", T0, 2)],
    entity("employee", Employer=value({"Name": "borrowed-name"}, refEntity={"objectURI": "entities/A"})),
    interaction("i", {"Guest": ["A", "H"]}),
)
ERASE = {"ids": ["A"], "confirm": True}


@pytest.fixture(scope="module")
def before(new_project):
    project = new_project(reltio_schema="reltio", mdm_names_enabled=True)
    project.load("reltio", FEED.tables())
    project.build(exclude="resource_type:test resource_type:unit_test")
    assert {"mdm__attributes", "mdm__transliterated_names"} <= set(marts.holding(project, "secret"))
    return project


@pytest.fixture(scope="module")
def erased(before, tmp_path_factory):
    project = before.copy(tmp_path_factory.mktemp("erased"))
    project.operation("mdm_erase", ERASE)
    return project


def survivors(project):
    return [id for (id,) in project.rows("select entity_id from mdm__entities order by 1")]


@pytest.mark.parametrize("confirm", [{}, {"confirm": False}, {"confirm": "false"}])
def test_a_preview_names_the_ids_and_removes_nothing(before, tmp_path, confirm):
    project = before.copy(tmp_path)
    messages = project.operation("mdm_erase", {"ids": ["A"], **confirm}).messages
    assert "confirm" in messages
    assert {"A", "B", "C"} <= set(re.findall(r"\w+", messages))
    marts.assert_same(marts.kept(project), marts.kept(before))
    assert survivors(project) == survivors(before)


def test_nothing_of_the_record_or_its_losers_is_left_at_once(erased):
    assert marts.holding(erased, "secret") == []


def test_names_go_too_when_they_are_switched_off(before, tmp_path):
    project = before.copy(tmp_path)
    project.operation("mdm_erase", ERASE, vars={"mdm_names_enabled": False})
    assert marts.holding(project, "secret") == []


def test_what_a_reference_to_the_record_carries_stays_only_in_the_other_records_raw_column(erased):
    # A documented limit: another record's JSON is never edited.
    assert marts.holding(erased, "borrowed", outside="attributes") == []
    assert [name for name in marts.holding(erased, "borrowed") if name.startswith("mdm__")] == []


def test_other_records_and_former_losers_are_untouched(erased):
    assert survivors(erased) == ["H", "employee", "former", "host"]
    assert erased.rows("select winner_id from mdm__current_winners where entity_id = 'G'") == [("H",)]
    assert erased.rows("select count(*) from mdm__attributes where value like 'public%'") == [(9,)]


def test_erased_ids_do_not_come_back_with_new_rows_a_refresh_or_a_reset(erased, tmp_path):
    project = erased.copy(tmp_path)
    project.load(
        "reltio", Feed().add(person("A", "secret", T3, 3), person("B", "secret", T3, 2)).tables(), append=True
    )
    project.run()
    assert marts.holding(project, "secret") == []
    project.test(exclude="test_type:unit")

    project.operation("mdm_reset_history", {"confirm": True})
    project.run(full_refresh=True)
    assert marts.holding(project, "secret") == []
    assert marts.holding(project, "borrowed", outside="attributes") == []
    assert survivors(project) == ["H", "employee", "former", "host"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [({"ids": ["A", "o'neil"]}, "o'neil"), ({"ids": ["A"], "mdm_system": "tamr"}, "A"), ({}, "ids")],
    ids=["unknown id", "other system", "no ids"],
)
def test_a_request_that_cannot_be_met_erases_nothing(before, tmp_path, arguments, named):
    project = before.copy(tmp_path)
    outcome = project.operation("mdm_erase", arguments | {"confirm": True}, check=False)
    assert not outcome.success and f" {named}" in outcome.messages
    marts.assert_same(marts.kept(project), marts.kept(before))
