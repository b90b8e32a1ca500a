"""A broken publish stops the build, says why, and leaves the kept history as it was."""

import shutil

import pytest

from tests.support import marts
from tests.support.project import HISTORY
from tests.tamr.publish import Publish


def people(count):
    publish = Publish().record("firm", table="tbl_companies")
    for number in range(count):
        publish.holding(f"rec_{number}", f"key-{number}")
    return publish


@pytest.fixture(scope="module")
def healthy(tamr_project, root):
    people(10).write(root)
    project = tamr_project()
    project.run(HISTORY)
    return project


def unfinished(root):
    (root / "source_records/_SUCCESS").unlink()


def empty(root):
    for part in root.glob("records/*.csv"):
        part.write_text("")


def shrunken(root):
    people(4).write(root)


def one_table_lost(root):
    publish = people(11)
    del publish["records"][0]
    publish.write(root)


def without_record_id(root):
    for part in root.glob("records/*.csv"):
        part.write_text(part.read_text().replace("recordId", "my_id"))


def without_source_name(root):
    for part in root.glob("source_records/*.csv"):
        part.write_text(part.read_text().replace("sourceName", "my_source"))


def source_renamed(root):
    for part in root.glob("source_records/*.csv"):
        part.write_text(part.read_text().replace("crm", "sales"))


def leftover_part(root):
    shutil.copy(root / "records/output-00000.csv", root / "records/output-00007.csv")


def keys_missing(root):
    shutil.rmtree(root / "source_records")


BREAKAGES = {
    unfinished: ["source_records is unfinished", "_SUCCESS"],
    empty: ["records", "tamr_accept_shrink"],
    shrunken: ["4 rows", "had 10", "tamr_accept_shrink"],
    one_table_lost: ["tbl_companies", "tamr_accept_shrink"],
    without_record_id: ["recordId", "tamr_columns"],
    without_source_name: ["source crm", "(no name)", "tamr_columns"],
    source_renamed: ["source crm", "sales", "tamr_accept_shrink"],
    leftover_part: ["output-00007.csv"],
    keys_missing: ["source_records", "tamr_accept_shrink"],
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_the_build_stops_before_history_is_written(healthy, root, tmp_path, breakage):
    # One record more than before, so that a build that went on would have something to keep.
    people(11).write(root)
    breakage(root)
    project = healthy.copy(tmp_path)
    messages = project.failure(HISTORY)
    assert [words for words in BREAKAGES[breakage] if words not in messages] == []
    marts.assert_same(marts.kept(project), marts.kept(healthy))


def test_a_loss_can_be_accepted(healthy, root, tmp_path):
    people(4).write(root)
    project = healthy.copy(tmp_path)
    project.run("+mdm__entities", vars={"tamr_accept_shrink": True})
    statuses = project.rows("select status, count(*) from mdm__entities group by 1 order by 1")
    assert statuses == [("deleted", 6), ("live", 5)]


@pytest.mark.parametrize("kind", ["full", "incremental"])
def test_a_merge_is_not_lost_with_the_names_of_the_sources(tamr_project, root, kind):
    project = tamr_project(kind)
    Publish().holding("A", "a").holding("B", "b").write(root)
    project.run(HISTORY)
    Publish().holding("A", "a", "b").write(root)
    without_source_name(root)
    project.failure(HISTORY)
    project.run("+mdm__current_winners", vars={"tamr_columns": {"sourceName": "my_source"}})
    assert project.rows("select winner_id from mdm__current_winners where entity_id = 'B'") == [("A",)]


def test_a_source_may_come_or_go_and_a_renaming_can_be_accepted(healthy, root, tmp_path):
    project = healthy.copy(tmp_path)
    for publish in (people(10).source_record("rec_0", "1", source="erp"), people(10)):
        publish.write(root)
        project.run(HISTORY)
    source_renamed(root)
    project.run(HISTORY, vars={"tamr_accept_shrink": True})
    project.run("+mdm__source_keys")
    active = project.rows("select source_name, count(*) from mdm__source_keys where is_active group by 1")
    assert active == [("sales", 10)]


def test_half_the_records_may_go_and_unreadable_lines_are_issues(healthy, root, tmp_path):
    people(5).relationship("r1", "rec_0", "rec_1").write(root)
    for dataset in ["records", "source_records", "relationships"]:
        with (root / dataset / "output-00000.csv").open("a") as part:
            part.write("a line,cut short\n")
    project = healthy.copy(tmp_path)
    project.run("+mdm__data_issues")
    assert project.rows("select issue_type from mdm__data_issues") == [("unreadable_id",)] * 3


def test_the_kind_of_publish_is_never_guessed(new_project, root):
    people(1).write(root)
    assert "tamr_publish" in new_project(tamr_path=str(root)).failure(HISTORY)


def test_a_publish_without_keys_says_that_it_shows_no_merges(tamr_project, root):
    for publish, notices in [(Publish().record("A"), 1), (Publish().holding("A", "a"), 0)]:
        publish.write(root)
        assert tamr_project().run(HISTORY).messages.count("merges cannot be seen") == notices
