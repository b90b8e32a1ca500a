"""The commands of a dbt CI job work, and leave kept history as it was."""

import pytest

from tests.macros.installed import install
from tests.support import marts
from tests.support.clock import T1, T2, T3
from tests.support.events import event_table, snapshot
from tests.support.reltio import Feed, crosswalk, entity, merged, unlink
from tests.tamr.publish import Publish

# `erased` left A, and its key stayed there.
FEED = Feed().add(
    entity("erased", keys=[crosswalk("CRM", "stays")], Name="secret"),
    *merged("erased", "A", T1),
    unlink("erased", "A", T2, 2),
    entity("erased", T2, 2, Name="secret"),
    entity("A", T3, keys=[crosswalk("CRM", "stays")], Name="Ana"),
    *merged("B", "A", T1),
)
PUBLISHES = [
    Publish().holding("X", "x").holding("Y", "y").holding("Z", "z"),
    Publish().holding("X", "x", "y", at=T1).holding("Z", "z"),
]
DEV = {"schema": "dev"}
SETTINGS = """
models: {mdm_lineage: {+schema: "{{ var('schema', none) | as_native }}"}}
"""


@pytest.fixture(scope="module", params=["full", "incremental"])
def production(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("production")
    tamr = {"tamr_path": str(folder / "publish"), "tamr_publish": request.param}
    project = install(folder, {}, SETTINGS, event_rti_schema="stream", **tamr)
    project.load("reltio", FEED.tables())
    project.load("stream", {"event_rti": event_table([snapshot(entity("erased", T3, Name="secret"))])})
    for publish in PUBLISHES:
        publish.write(folder / "publish")
        project.run()
    project.operation("mdm_erase", {"ids": ["erased"], "confirm": True})
    project.run()
    return project


@pytest.fixture
def project(production, tmp_path):
    return production.copy(tmp_path)


def in_dev(project, tables):
    found = marts.contents(project, [f"main_dev.{table}" for table in tables])
    return dict(zip(tables, found.values(), strict=True))


@pytest.mark.parametrize("options", [[], ["--full-refresh"]])
def test_an_empty_run_changes_no_history_and_shows_nobody_erased(project, production, options):
    project.dbt("run", "--empty", *options)
    marts.assert_same(marts.kept(project), marts.kept(production))
    assert marts.holding(project, "secret") == []

    project.run("+mdm__current_winners")
    project.run()
    marts.assert_same(marts.kept(project), marts.kept(production))
    marts.assert_same(marts.contents(project), marts.contents(production))


def test_an_empty_run_in_a_new_schema_starts_no_history(project):
    project.dbt("run", "--empty", vars=DEV)
    assert not any(in_dev(project, [*marts.ALL, *marts.kept_tables(project)]).values())


@pytest.mark.parametrize("select", ["mdm__current_winners+", "int_mdm__link_rows+ base_event_rti__events"])
def test_a_deferred_run_gives_productions_answers(project, production, select):
    for _ in range(2):
        project.dbt("run", "--select", select, "--defer", "--state", project.save_state(), vars=DEV)
    tables = ["mdm__current_winners", "mdm__entities", "mdm__source_keys"]
    marts.assert_same(in_dev(project, tables), marts.contents(production, tables))
    marts.assert_same(marts.kept(project), marts.kept(production))


def test_a_clone_takes_the_history_along(project, production):
    project.dbt("clone", "--resource-type", "model", "--state", project.save_state(), vars=DEV)
    for select in ("mdm__current_winners+", None):
        project.run(select, vars=DEV)
        marts.assert_same(in_dev(project, marts.ALL), marts.contents(production))
    marts.assert_same(in_dev(project, marts.kept_tables(project)), marts.kept(production))


def test_an_erasure_is_refused_where_the_history_is_productions(project):
    project.dbt("clone", "--resource-type", "model", "--state", project.save_state(), vars=DEV)
    outcome = project.operation("mdm_erase", {"ids": ["A"], "confirm": True}, vars=DEV, check=False)
    assert "Nothing was erased: this schema has no int_mdm__" in outcome.messages
    assert marts.erased_ids(project) == {"erased"}
