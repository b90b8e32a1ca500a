"""One shop, built once: a small tenant with awkward ids, and facts with awkward column names."""

import re

import pyarrow as pa
import pytest

from tests.macros.installed import install
from tests.support.clock import T1, T2, T3, T4, utc
from tests.support.project import ROOT
from tests.support.reltio import Feed, activity, crosswalk, entity, link, merged, unlink, value

ADDRESSES = [
    value({"Street": "Old Road", "City": "Bergen"}, ov=False),
    {"Street": "Quay 1", "Zip": {"Short": "0150"}},
    {"Street": "Hill 2", "City": "Oslo"},
]
FEED = Feed().add(
    entity(
        "o'neil",
        keys=[crosswalk("Joe's CRM", "k'1"), crosswalk("ERP", "1", "customers")],
        FirstName=[value("Anna", ov=False), "Ana", "Annie"],
        Address=ADDRESSES,
        **{"Owner's Note": "call first"},
    ),
    entity('say"when', keys=[crosswalk("Joe's CRM", "007"), crosswalk("ERP", "1", "vendors")]),
    entity("back\\slash", keys=[crosswalk("ERP", "1"), crosswalk("ERP", "2", "customers")]),
    entity("ended", endDate=T1, FirstName="Eve"),
    entity("clinic", type="HCO", FirstName="None of ours"),
    *merged("back\\slash", 'say"when', T1, rules=["Same'Name"]),
    *merged('say"when', "o'neil", T2, type="MANUAL"),
    unlink('say"when', "o'neil", T3, version=2),
    activity(['say"when'], T3, user="d'arcy"),
    *merged("twig", "back\\slash", T4),
    entity("loop-1", keys=[crosswalk("ERP", "9")]),
    link("loop-1", "loop-2", T1),
    link("loop-2", "loop-1", T2),
    link("healed-1", "healed-2", T1),
    link("healed-2", "healed-1", T2),
    unlink("healed-2", "healed-1", T3, version=2),
)

FACTS = [
    # label, id, source, table, key, time
    ("before", "back\\slash", "ERP", None, "1", T1 - 1),
    ("first instant", "back\\slash", "ERP", None, "1", T1),
    ("chained", "entities/back\\slash", "ERP", "customers", "2", T2),
    ("chained", "entities/back\\slash", "ERP", "customers", "2", T2),
    ("last instant", 'say"when', "Joe's CRM", None, "007", T3 - 1),
    ("after the split", 'say"when', "ERP", "vendors", "1", T3),
    ("long ago", "o'neil", "Joe's CRM", None, "k'1", 0),
    ("in the future", "o'neil", "ERP", "customers", "1", 4_000_000_000_000),
    ("before the cycle", "loop-1", "ERP", None, "9", T1),
    ("in the cycle", "loop-1", "ERP", None, "9", T2),
    ("in a past cycle", "healed-1", "ERP", "vendors", "2", T2),
    ("unknown", "O'NEIL", "Joe's CRM", None, "7", T2),
    ("no id", None, None, None, None, T2),
    ("no time", "back\\slash", "ERP", None, "1", None),
]

SALES = "ref('sales'), 'reltio'"
KEY = "'Their Key', source_name_column='Their System'"
PATHS = ["FirstName", "Address.Street", "Address.City", "Address.Zip.Short"]
CALLS = {
    "ids_today": f"mdm_rekey_ids({SALES}, 'customer id', prefix='Golden ')",
    "ids_then": f"mdm_rekey_ids({SALES}, 'Customer Id', at_column='Sold At')",
    "ids_then_zoned": f"mdm_rekey_ids({SALES}, 'Customer Id', at_column='Sold \"Zoned\"')",
    "ids_of_tamr": "mdm_rekey_ids(ref('sales'), 'tamr', 'Customer Id')",
    "keys_today": f"mdm_rekey_keys({SALES}, {KEY}, source_table_column='Their Table')",
    "keys_then": f"mdm_rekey_keys({SALES}, {KEY}, source_table_column='Their Table', at_column='Sold At')",
    "keys_of_any_table": f"mdm_rekey_keys({SALES}, 'Their Key', source_name='ERP')",
    "keys_of_no_table": f"mdm_rekey_keys({SALES}, 'Their Key', source_name='ERP', source_table='')",
    "keys_of_joe": f"mdm_rekey_keys({SALES}, 'Their Key', source_name=\"Joe's CRM\")",
    "people": f"mdm_golden_records('HCP', {PATHS})",
    "named_people": "mdm_golden_records('HCP', {'The \"Note\"': \"Owner's Note\"}, ['live', 'ended'])",
}
MODELS = {name: f"{{{{ mdm_lineage.{call} }}}}" for name, call in CALLS.items()} | {
    "sales": """
        select *, timezone('UTC', "Sold At") as "Sold ""Zoned""\" from shop.sales
    """,
    "ids_of_a_cte": """
        with recent as (select * from {{ ref('sales') }}),
        rekeyed as ({{ mdm_lineage.mdm_rekey_ids('recent', 'reltio', 'Customer Id', 'Sold "Zoned"') }})
        select * from rekeyed
    """,
    "ids_in_any_case": """
        with lax as (select * replace ("Customer Id" collate nocase as "Customer Id") from {{ ref('sales') }})
        select * from ({{ mdm_lineage.mdm_rekey_ids('lax', 'reltio', 'Customer Id', 'Sold At') }})
    """,
    "keys_in_any_case": """
        with lax as (select *, upper("Their Key") collate nocase as shouted from {{ ref('sales') }})
        select * from ({{ mdm_lineage.mdm_rekey_keys('lax', 'reltio', 'shouted', "Joe's CRM") }})
    """,
    "orders": """
        select "Customer Id" as customer_id, "Their Key" as crm_id, "Sold At" as ordered_at
        from {{ ref('sales') }}
    """,
}
EXAMPLES = dict(
    re.findall(r"```sql\n-- models/(\w+)\.sql\n(.*?)```", (ROOT / "docs/macros.md").read_text(), re.S)
)


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    project = install(tmp_path_factory.mktemp("shop"), MODELS | EXAMPLES)
    names = ["label", "Customer Id", "Their System", "Their Table", "Their Key", "Sold At"]
    sales = [dict(zip(names, (*fact[:-1], utc(fact[-1])), strict=True)) for fact in FACTS]
    project.load("shop", {"sales": pa.Table.from_pylist(sales)})
    project.load("reltio", FEED.tables())
    project.build()
    return project
