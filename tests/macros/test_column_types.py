"""Facts as loaders really type them: keys as doubles or decimals, ids as JSON, times as numbers."""

import pytest

from tests.support.clock import T1, T2, utc
from tests.support.reltio import Feed, crosswalk, entity, merged

LONG = "123456789012345680"
KEYS = {"1001": "A", "20000000": "A", "12.5": "A", "1001.0": "Z", LONG: "Z"}


@pytest.fixture(scope="module")
def project(new_project):
    records = [
        entity(id, keys=[crosswalk("CRM", key) for key, holder in KEYS.items() if holder == id])
        for id in "AZ"
    ]
    project = new_project(reltio_schema="reltio")
    project.load("reltio", Feed().add(*records, *merged("B", "A", T1)).tables())
    project.run("+mdm__winner_history +mdm__source_key_history +mdm__source_keys +mdm__coverage")
    return project


def winners(project, facts, call):
    """Each fact's winner, where the facts are a stored table or its bare name."""
    project.execute(f"create or replace table facts as {facts}")
    stored = "api.Relation.create(target.database, target.schema, 'facts')"
    found = []
    for relation in (stored, "'facts'"):
        project.macro_rows("mdm_lineage." + call.format(relation))
        found += project.rows("select winner_id from found")
    return found


@pytest.mark.parametrize(
    ("key", "winner"),
    [
        ("1001", "A"),
        ("1001::double", "A"),
        ("20000000::double", "A"),
        ("12.5::double", "A"),
        ("1001.4::double", None),
        ("'nan'::double", None),
        ("1001::decimal(38, 10)", "A"),
        (f"{LONG}::decimal(38, 10)", "Z"),
        ("123456789012345677::double", None),
        ("'1001.0'", "Z"),
        ("'1001'::json", "A"),
        ("to_json('1001')", "A"),
        ("'1001'::variant", "A"),
    ],
)
def test_a_key_matches_as_its_source_spelt_it(project, key, winner):
    call = "mdm_rekey_keys({}, 'reltio', 'asked', 'CRM')"
    assert winners(project, f"select {key} as asked", call) == [(winner,)] * 2


@pytest.mark.parametrize(
    ("id", "winner"), [("to_json('entities/B')", "A"), ("to_json('new')", "new"), ("'null'::json", None)]
)
def test_an_id_of_type_json_loses_its_quotes(project, id, winner):
    assert (
        winners(project, f"select {id} as asked", "mdm_rekey_ids({}, 'reltio', 'asked')") == [(winner,)] * 2
    )


@pytest.mark.parametrize(
    ("time", "winner"),
    [
        (f"to_json('{utc(T2)}')", "A"),
        (f"{T2}::double", "A"),
        ("631152000000", "B"),
        ("timestamp '1970-01-21'", "B"),
        ("date '2600-01-01'", "A"),
        (T2 // 1000, None),
        (f"{utc(T2):%Y%m%d}", None),
        (f"'{utc(T2):%Y%m%d}'", None),
        (f"{utc(T1 - 1000):%Y%m%d%H%M%S}", None),
    ],
)
def test_a_time_in_another_unit_gets_no_winner(project, time, winner):
    call = "mdm_rekey_ids({}, 'reltio', 'asked', 'sold')"
    assert winners(project, f"select 'B' as asked, {time} as sold", call) == [(winner,)] * 2


@pytest.mark.parametrize(
    "moment",
    ["first_seen_at", "timezone('UTC', first_seen_at)", "first_seen_at || 'Z'", "epoch_ms(first_seen_at)"],
)
def test_the_last_load_may_be_stored_in_any_type(project, moment):
    for earlier, expected in [(0, []), (1, ["B"])]:
        loads = f"select first_seen_at - to_milliseconds({earlier}) as first_seen_at from int_mdm__kept_links"
        rows = project.macro_rows(
            f'mdm_lineage.mdm_changed_ids(since_sql="select max({moment}) from ({loads})")'
        )
        assert [id for _, id, *_ in rows] == expected
