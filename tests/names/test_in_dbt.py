"""The names models in a user's project on DuckDB, then the compiled model on the warehouses' APIs."""

import importlib.util
import inspect
import json
import shutil
import sys
from types import ModuleType
from unittest import mock

import pyarrow
import pytest

from tests.support.user_project import user_project

FILES = {
    "seeds/our_spellings.csv": "Name_Text,latin_text\nЧайковский,Tchaikovsky\n",
    "models/people_latin.sql": """{{ mdm_lineage.mdm_with_latin(
        'people',
        {'First Name': 'First Name (Latin)', 'surname': 'surname_latin'},
        review_columns={'surname': 'check_surname'}
    ) }}""",
    "models/firms.sql": "select 'Газпром' as firm union all select 'Acme'",
    "models/firms_latin.sql": "{{ mdm_lineage.mdm_with_latin('firms', {'firm': 'firm_latin'}) }}",
}
PEOPLE = {
    "schema": "crm",
    "table": "people",
    "columns": {"First Name": "first", "surname": "last"},
    "country_column": "country",
}
VARS = {
    "mdm_transliterate": [PEOPLE, {"table": "firms", "columns": ["firm"], "country": "UA"}],
    "mdm_name_overrides": "our_spellings",
    "mdm_name_schemes": {"BY": "ru_passport"},
}
# id, first name, surname, country; then the Latin names and the surname's flag.
ROWS = [
    (1, "Олег", "Щукин", "RU", "Oleg", "Shchukin", False),
    (1, "Олег", "Щукин", "RU", "Oleg", "Shchukin", False),
    (2, "Олег", "Чайковский", "Ukraine", "Oleh", "Tchaikovsky", False),
    (3, "Юрий", None, "BY", "Iurii", None, False),
    (4, "太郎", "山田", None, "Tailang", "Yamada", True),
    (5, "007", "O'Brien", "IE", "007", "O'Brien", False),
    (6, 'Zoë "Z", \\n', "d'Été'); --", "F'R", 'Zoe "Z", \\n', "d'Ete'); --", False),
    (7, "", "null", "", "", "null", False),
    (8, "學友", "張", "HK", "Hok Yau", "Cheung", False),
    (9, "Ян\x00\u2028Ли", "𠮷田", "JP", "Yan Li", "Yoshida", False),
]
NAMES = "int_mdm__name_inputs int_mdm__name_overrides int_mdm__latin_names"
TAMPER = "update int_mdm__latin_names set latin_text = 'tampered' where name_text = 'Щукин'"
SHCHUKIN = "select latin_text from int_mdm__latin_names where name_text = 'Щукин'"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = user_project(tmp_path_factory.mktemp("names"), FILES, VARS)
    people = dict(zip(["id", "First Name", "SURNAME", "country"], zip(*ROWS, strict=True), strict=False))
    project.load("crm", {"people": pyarrow.table(people)})
    project.execute("insert into int_mdm__record_names values ('Ana', '김', null), ('민준', '김', null)")
    project.dbt("seed")
    project.run(f"firms {NAMES} people_latin firms_latin")
    return project


def test_a_users_table_gains_latin_columns_and_keeps_its_rows(project):
    columns = 'id, "First Name", surname, country, "First Name (Latin)", surname_latin, check_surname'
    assert project.rows(f"select {columns} from people_latin order by id") == ROWS
    assert project.rows("select * from firms_latin order by 1") == [("Acme", "Acme"), ("Газпром", "Hazprom")]


def test_a_collation_that_ignores_case_neither_joins_names_nor_repeats_rows(project, tmp_path):
    later = project.copy(tmp_path)
    later.execute("""
        alter table crm.people alter surname type varchar collate nocase;
        insert into crm.people values (10, 'Ana', 'ЩУКИН', 'RU')
    """)
    later.run(f"{NAMES} people_latin")
    rows = later.rows("select id, surname_latin from people_latin where id in (1, 10) order by id")
    assert [id for id, _ in rows] == [1, 1, 10]
    spelled = later.rows("select count(*) from int_mdm__latin_names where lower(name_text) = 'щукин'")
    assert spelled == [(2,)]


def test_names_and_countries_of_type_json_are_read_without_their_quotes(project, tmp_path):
    later = project.copy(tmp_path)
    for column in ("surname", "country"):
        later.execute(f"alter table crm.people alter {column} type json using to_json({column})")
    later.run(f"{NAMES} people_latin")
    latin = 'select id, "First Name (Latin)", surname_latin from people_latin order by id'
    assert later.rows(latin) == [(row[0], *row[4:6]) for row in ROWS]


def test_a_new_column_may_not_take_the_name_of_one_that_is_there(project):
    call = "{{ mdm_lineage.mdm_with_latin('people', {'surname': 'Country'}) }}"
    assert "already has a column Country" in project.dbt("compile", "--inline", call, check=False).messages


def test_each_distinct_non_ascii_name_is_spelled_once(project):
    rows = project.rows(
        "select name_text, country, name_part, latin_text from int_mdm__latin_names "
        "where name_text in ('Ana', '김', '민준', 'Щукин') order by 1"
    )
    assert rows == [
        ("Щукин", "RU", "last", "Shchukin"),
        ("김", "", "last", "Kim"),
        ("민준", "", "first", "Min-jun"),
    ]


def test_settings_in_the_users_project_file_reach_the_package(project, tmp_path):
    settings = {"name": "crm", "profile": "mdm_lineage", "vars": {"mdm_name_schemes": {"KR": "ko_revised"}}}
    other = user_project(tmp_path, {"dbt_project.yml": json.dumps(settings)}, {})
    shutil.copy(project.database, other.database)
    other.execute("insert into int_mdm__record_names values (null, '박', 'KR')")
    other.run(NAMES)
    assert other.rows("select latin_text from int_mdm__latin_names where name_text = '박'") == [("Bak",)]


def test_a_later_run_spells_only_new_names(project, tmp_path):
    later = project.copy(tmp_path)
    later.execute(f"{TAMPER}; update crm.people set surname = 'Орлик' where id = 3")
    later.run(f"{NAMES} people_latin")
    surnames = later.rows("select distinct surname_latin from people_latin where id in (1, 3) order by 1")
    assert surnames == [("Orlik",), ("tampered",)]


@pytest.mark.parametrize(
    ("change", "options"),
    [
        pytest.param("insert into our_spellings values ('Ли', 'Lee')", {}, id="an override"),
        pytest.param("delete from mdm_name_lexicon where lexicon = 'th'", {}, id="a seed"),
        pytest.param("", {"vars": {"mdm_name_schemes": {"KR": "ko_revised"}}}, id="a scheme"),
        pytest.param("", {"full_refresh": True}, id="a full refresh"),
        pytest.param("alter table int_mdm__latin_names drop edition", {}, id="a table of release 0.1.0"),
        pytest.param("update int_mdm__latin_names set edition = 'x' || edition[2:]", {}, id="other code"),
    ],
)
def test_every_name_is_spelled_again_after(project, tmp_path, change, options):
    later = project.copy(tmp_path)
    later.execute(f"{TAMPER}; {change}")
    later.run(NAMES, **options)
    assert later.rows(SHCHUKIN) == [("Shchukin",)]


def test_every_name_is_spelled_again_with_another_version_of_a_library(project, tmp_path):
    later = project.copy(tmp_path)
    later.execute(TAMPER)
    with mock.patch("icu.ICU_VERSION", "1.0"):
        later.run(NAMES)
    assert later.rows(SHCHUKIN) == [("Shchukin",)]


def test_no_names_give_an_empty_table_of_the_same_types(project, tmp_path):
    empty = project.copy(tmp_path)
    empty.execute("delete from int_mdm__name_inputs")
    empty.run("int_mdm__latin_names")
    assert empty.rows("select * from int_mdm__latin_names") == []
    assert empty.rows("describe int_mdm__latin_names") == project.rows("describe int_mdm__latin_names")


def test_a_missing_library_is_named_with_the_command(project, tmp_path):
    find_spec = importlib.util.find_spec
    with mock.patch(
        "importlib.util.find_spec", lambda name, *rest: None if name == "icu" else find_spec(name, *rest)
    ):
        messages = project.copy(tmp_path).failure("int_mdm__latin_names")
    assert "libraries pyicu. Run: pip install pyicu sudachipy" in messages


def test_a_missing_column_is_named(project, tmp_path):
    changed = project.copy(tmp_path)
    changed.execute("alter table crm.people rename surname to family_name")
    assert "has no column surname" in changed.failure("int_mdm__name_inputs")


def test_with_names_off_a_users_model_still_builds(project, tmp_path):
    off = project.copy(tmp_path)
    off.run("people_latin", vars={"mdm_names_enabled": False})
    rows = off.rows("select surname_latin, check_surname from people_latin where id in (2, 5) order by id")
    assert rows == [(None, True), ("O'Brien", False)]


@pytest.fixture(scope="module")
def later(project, tmp_path_factory):
    """A second run: one stored spelling differs from what the rules give, and the others have to be made."""
    later = project.copy(tmp_path_factory.mktemp("later"))
    later.execute(f"{TAMPER}; delete from int_mdm__latin_names where name_text <> 'Щукин'")
    later.run(NAMES)
    return later


def run_compiled(project, module, session, frame):
    """Runs the code that dbt compiled, as a warehouse does, on copies of the tables it reads."""

    def load(relation):
        columns = [(name, kind) for name, kind, *_ in project.rows(f"describe {relation}")]
        return frame(project.rows(f"select * from {relation}"), columns)

    (path,) = (project.folder / "target/compiled").rglob("int_mdm__latin_names.py")
    exec(path.read_text(encoding="utf-8"), vars(module))
    return module.model(module.dbtObj(load), session)


def assert_same_as_duckdb(project, rows):
    assert sorted(map(tuple, rows)) == sorted(project.rows("select * from int_mdm__latin_names"))


def test_spark_gives_the_same_rows(later, tmp_path, monkeypatch):
    from pyspark.sql import SparkSession

    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    is_shared = SparkSession.getActiveSession() is not None
    settings = {
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.sql.warehouse.dir": str(tmp_path),
    }
    spark = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()

    def frame(rows, columns):
        return spark.createDataFrame(
            rows, ", ".join(f"{n} {k.replace('VARCHAR', 'string')}" for n, k in columns)
        )

    try:
        assert_same_as_duckdb(later, run_compiled(later, ModuleType("__main__"), spark, frame).collect())
    finally:
        if not is_shared:
            spark.stop()


def test_snowpark_gives_the_same_rows(later, monkeypatch):
    import cloudpickle
    import pandas
    from snowflake.snowpark import Session, functions, types
    from snowflake.snowpark import mock as snowpark_mock

    procedure = sys.modules["procedure"] = ModuleType("procedure")
    register = functions.pandas_udf

    def on_a_worker(handler, **options):
        """Local testing neither pickles a UDF nor calls it with batches. Snowflake does both."""
        register(handler, **options)
        declared = handler.__annotations__["batch"].__args__
        pickled = cloudpickle.dumps(handler)
        del sys.modules["procedure"]
        received = cloudpickle.loads(pickled)
        return functions.udf(
            lambda *row: received(pandas.DataFrame([row]))[0],
            return_type=types.StringType(),
            input_types=[kinds["BOOLEAN" if kind is bool else "VARCHAR"] for kind in declared],
            session=options["session"],
        )

    monkeypatch.setattr(functions, "pandas_udf", on_a_worker)

    # Local testing has no split_part, and cannot resolve the type hints of the real one.
    monkeypatch.setitem(
        inspect.unwrap(functions.split_part).__globals__, "snowflake", sys.modules["snowflake"]
    )

    @snowpark_mock.patch("split_part")
    def split_part(texts, separators, positions):
        parts = [text.split(by)[n - 1] for text, by, n in zip(texts, separators, positions, strict=True)]
        return snowpark_mock.ColumnEmulator(parts, sf_type=snowpark_mock.ColumnType(types.StringType(), True))

    kinds = {"VARCHAR": types.StringType(), "INTEGER": types.LongType(), "BOOLEAN": types.BooleanType()}
    with Session.builder.configs(
        {"local_testing": True, "disable_local_testing_telemetry": True}
    ).create() as session:

        def frame(rows, columns):
            return session.create_dataframe(
                rows, types.StructType([types.StructField(n, kinds[k]) for n, k in columns])
            )

        assert_same_as_duckdb(later, run_compiled(later, procedure, session, frame).collect())
