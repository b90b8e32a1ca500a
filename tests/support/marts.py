"""Reads whole tables, to compare two builds or to search them."""

from collections import Counter

LINEAGE = ["mdm__current_winners", "mdm__winner_history", "mdm__merge_history", "mdm__split_history"]
RECORDS = [
    "mdm__entities",
    "mdm__attributes",
    "mdm__source_keys",
    "mdm__relations",
    "mdm__interaction_members",
]
ALL = [*LINEAGE, *RECORDS, "mdm__source_key_history", "mdm__data_issues", "mdm__reconciliation"]


def contents(project, tables=ALL, without=()):
    """Each table's rows, in no order, less the columns named."""
    found = {}
    for table in tables:
        rows = [vars(record).items() for record in project.records(f"select * from {table}")]
        found[table] = Counter(tuple((c, str(cell)) for c, cell in row if c not in without) for row in rows)
    return found


def assert_same(actual, expected):
    assert actual.keys() == expected.keys()
    for table in expected:
        missing, extra = expected[table] - actual[table], actual[table] - expected[table]
        if missing or extra:
            raise AssertionError(f"{table}\nmissing: {sorted(missing)[:3]}\nextra: {sorted(extra)[:3]}")


def built_relations(project):
    """Every table and view that dbt made."""
    sql = "select table_name from information_schema.tables where table_schema = 'main' order by 1"
    return [name for (name,) in project.rows(sql)]


def kept_tables(project):
    return [name for name in built_relations(project) if name.startswith("int_mdm__kept_")]


def kept(project):
    return contents(project, kept_tables(project))


def erased_ids(project):
    return {id for (id,) in project.rows("select entity_id from int_mdm__kept_erased_ids")}


def with_issue(project, issue_type):
    sql = "select object_id from mdm__data_issues where issue_type = ?"
    return {id for (id,) in project.rows(sql, [issue_type])}


def holding(project, text, outside=""):
    """The tables and views in which that text occurs, in any column but the one named."""
    names, sql = built_relations(project), "select columns(lambda name: name <> '{}') from {}"
    with project.connect() as connection:
        return [
            name for name in names if text in str(connection.execute(sql.format(outside, name)).fetchall())
        ]
