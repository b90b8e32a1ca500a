"""Each query that we show gives the answer that we show."""

import re

import pytest

from tests.docs.pages import PAGES, table_rows

QUERIES = [
    pytest.param(sql, answer, id=f"{page}-{number}")
    for page in ["README.md", "docs/site/overview.md", "docs/issues.md"]
    for number, (sql, answer) in enumerate(
        re.findall(r"```sql\n(.*?)```\n*((?:\|[^\n]*\n)*)", PAGES[page], re.S)
    )
]

# For each analysis, under the vars of conftest.py: some of its columns, and all its rows in order.
ANALYSES = {
    "mdm_merge_lineage": (
        "loser_id winner_id current_winner_id ingest_lag_seconds",
        [
            "yulia-3 yulia-2 yulia 7.0",
            "haruka-3 haruka-2 haruka 7.0",
            "jorg-2 jorg jorg 7.0",
            "haruka-2 haruka haruka-2 7.0",
            *["jorg-2 jorg jorg 7.0"] * 2,
        ],
    ),
    "mdm_split_events": (
        "entity_id split_by",
        ["haruka-2 priya.nair", "jorg-2 tom.okafor", "jorg-2 priya.nair"],
    ),
    "mdm_ids_in_recent_splits": (
        "entity_id split_count",
        [f"{id} 1" for id in ["wong", "wong-2", "wong-3", "wong-shell", "minjun", "minjun-2", "minjun-3"]],
    ),
    "mdm_lineage_around_splits": (
        "split_id loser_id merge_was",
        [
            "haruka-2 haruka-3 undone by it",
            "haruka-2 haruka-2 undone by it",
            *(f"jorg-2 jorg-2 {when} it" for when in ["before", "undone by", "after"]),
            *(f"jorg-2 jorg-2 {when} it" for when in ["undone by", "after", "after"]),
        ],
    ),
    "mdm_link_history": (
        "entity_id winner_id outcome",
        [
            "yulia-3 yulia-2 merged onward",
            "haruka-3 haruka-2 merged onward",
            "jorg-2 jorg split",
            "haruka-2 haruka split",
            "jorg-2 jorg split",
            "yulia-3 yulia stands",
            "jorg-2 jorg stands",
        ],
    ),
    "mdm_vendor_link_rows": (
        "origin loser_id is_removal",
        [
            *(
                f"{table} {id} false"
                for id in ["yulia-3", "haruka-3", "jorg-2"]
                for table in ["links", "merges"]
            ),
            "links jorg-2 true",
            *(f"{table} {id} false" for id in ["haruka-2", "jorg-2"] for table in ["links", "merges"]),
            "links jorg-2 true",
            "links yulia-3 false",
            "events haruka-2 true",
            "links haruka-2 true",
            "links jorg-2 false",
            "merges jorg-2 false",
        ],
    ),
    "mdm_delete_or_unmerge": (
        "entity_id verdict",
        ["haruka-2 unmerged", "jorg neither", "peter deleted", "siobhan ended", "yulia-3 merged"],
    ),
    "mdm_rules_most_undone": (
        "match_rule merge_count undone_count percent_undone",
        ["FuzzyName 4 4 100.0", "SameAddress 3 2 66.7", "NameAndLicence 2 0 0.0", "SameEmail 6 0 0.0"],
    ),
    "mdm_flipping_pairs": ("one_id other_id merge_count undone_count", ["jorg jorg-2 3 2"]),
    "mdm_largest_clusters": (
        "winner_id merged_ids",
        [
            "wong-shell 2",
            "yulia 2",
            *(f"{id} 1" for id in ["ana", "dauren", "halyna", "haruka", "jorg", "khaled", "minjun-2"]),
        ],
    ),
}


def shown(cell):
    return "null" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


def analysed(sample, manifest, name):
    return sample.records(manifest["nodes"][f"analysis.mdm_lineage.{name}"]["compiled_code"])


@pytest.mark.parametrize(("sql", "answer"), QUERIES)
def test_a_query_gives_the_table_beneath_it(sample, sql, answer):
    records = [vars(record) for record in sample.records(sql)]
    assert [list(records[0]), *([shown(cell) for cell in row.values()] for row in records)] == table_rows(
        answer
    )


@pytest.mark.parametrize("name", ANALYSES)
def test_an_analysis_tells_the_story_of_the_sample(sample, manifest, name):
    columns, expected = ANALYSES[name]
    rows = analysed(sample, manifest, name)
    assert [" ".join(shown(getattr(row, column)) for column in columns.split()) for row in rows] == expected


def test_the_daily_counts_hold_each_merge_and_split_once(sample, manifest):
    rows = analysed(sample, manifest, "mdm_merges_and_splits_by_day")
    assert (sum(row.merge_count for row in rows), sum(row.split_count for row in rows)) == (17, 8)
    detached = [
        (row.merge_type, row.rule_set, row.split_count) for row in rows if str(row.utc_day) == "2026-03-18"
    ]
    assert detached == [("AUTO", '["FuzzyName"]', 1), ("MANUAL", None, 1)]


def test_every_analysis_is_checked_and_is_in_the_manual(manifest):
    names = {node["name"] for node in manifest["nodes"].values() if node["resource_type"] == "analysis"}
    assert names == {*ANALYSES, "mdm_merges_and_splits_by_day"}
    assert names == {row[0].strip("`") for row in table_rows(PAGES["docs/investigating.md"])[1:]}


def test_mdm_explain_prints_what_the_manual_shows(sample):
    (printed,) = re.findall(r"```text\n(.*?)```", PAGES["docs/investigating.md"], re.S)
    assert sample.operation("mdm_explain", {"id": "minjun-3"}).messages.endswith(printed)
