"""Two deliveries for each warehouse, with every case packed into them: a build there is dear."""

import json
from itertools import zip_longest

import pyarrow as pa

from scripts.sample_tables import sample_tables
from tests.support import delivery, events, layouts
from tests.support.busy import BusyTenant
from tests.support.clock import T1
from tests.support.reltio import entity, interaction
from tests.support.reltio_types import SCHEMAS
from tests.support.simulator import simulate

ROUNDS = (5, 10)
TENANTS = simulate(range(6), rounds=ROUNDS[-1])
STREAMING_TENANTS = [
    *simulate(range(100, 102), rounds=ROUNDS[-1]),
    *simulate([102], rounds=ROUNDS[-1], times_merges=False),
    *simulate([103], rounds=ROUNDS[-1], actions=("merge", "merge_on_the_fly", "plain_unmerge")),
]
# Enough periods for one id that its joins go by eras.
BUSY_TENANT = BusyTenant(rounds=34)
SAMPLE = sample_tables()

ODD_ATTRIBUTES = [
    {"Name": ["flat", None, 7, True, 2.5], "One": "alone", "Empty": [], "Nothing": None},
    {"Name": [{"value": None, "ov": True, "uri": "x"}, {"value": "lost", "isOv": False}, {"value": "bare"}]},
    {
        "a.b": [{"value": "{not an object"}],
        "it's": [{"value": 'a \\ and a "quote"\n'}],
        "名": [{"value": "😀"}],
    },
    {"A": [{"ov": False, "value": {"B": [{"value": {"C": [{"value": "deep", "lookupCode": "D"}]}}]}}]},
    {"Address": [{"City": ["Braga"], "value": ["no envelope"]}], "name": "low", "NAME": "high"},
    ["no object"],
]
ODD_TIMES = [
    "2026-03-08T02:30:00",  # an hour that the session's zone skips
    "2026-11-01 01:30:00.123",  # and one that it repeats
    "2026-03-08T02:30:00.5Z",
    "2026-03-08T02:30:00+05:30",
    "2026-03-08T02:30:00.000-0330",
    "2026-03-08",
    " 1772937000001 ",
    "-86400001",
    "12:30",
    "2026-02-30T00:00:00Z",
    "",
]
ODD_EVENTS = [
    events.snapshot(entity("odd-end", endDate="never")),
    events.snapshot(entity("odd-version"), objectVersion="v2"),
    events.snapshot(entity("odd-keys", crosswalks={"value": "no list"})),
    events.snapshot(interaction("odd-members", {}, members=["no map"])),
    events.entities_merged(["odd-end", "odd-loser", ""], T1),
]


# Types that loading cannot give: a collation that ignores case, and a VARIANT that is a string of JSON.
RETYPINGS = {
    "databricks": [
        """create or replace table {0}.entity_Lax as
        select version, deleted, timestamp, type collate utf8_lcase as type, uri collate utf8_lcase as uri,
            attributes collate utf8_lcase as attributes, createdTime collate utf8_lcase as createdTime
        from {0}.entity_Lax""",
        """create or replace table {0}.entity_Loose as
        select * except (crosswalks),
            if(uri like '%0', cast(crosswalks as variant), parse_json(crosswalks)) as crosswalks
        from {0}.entity_Loose""",
    ],
    "snowflake": [
        """update {0}."entity_Loose" set "crosswalks" = to_variant(to_varchar("crosswalks"))
        where "uri" like '%0'"""
    ],
}


def for_databricks(batch):
    """The sample and the simulated tenants in the same tables, appended to."""
    simulated = delivery.appended(TENANTS, slice(ROUNDS[batch])).tables()
    reltio = {
        name: pa.concat_tables([pa.Table.from_pylist(SAMPLE[name].to_pylist(), SCHEMAS[name]), table])
        for name, table in simulated.items()
    }
    return reltio | _other_tables(batch)


def for_snowflake(batch):
    """The simulated tenants, upserted."""
    return layouts.snowflake(delivery.upserted(TENANTS, ROUNDS[batch])) | _other_tables(batch)


def _other_tables(batch):
    stream = delivery.streamed([*STREAMING_TENANTS, BUSY_TENANT])
    arrived = events.event_table(stream[: len(stream) * (batch + 1) // 2])
    arrived = pa.Table.from_pylist(
        [row | {"EVENT_ID": str(1000 + int(row["EVENT_ID"]))} for row in arrived.to_pylist()]
        + SAMPLE["event_rti"].to_pylist()
        + events.numbered(ODD_EVENTS, start=900_000)
    )
    return {"event_rti": arrived} | _tamr(batch) | _other_layouts()


def _tamr(batch):
    """In the second publish, Sam has merged into Dmitry."""
    tables = {name: SAMPLE[name] for name in ("records", "id_mapping", "source_records", "relationships")}
    if batch:
        moved = {"recordId": "rec_dmitry", "updatedMs": "1775000000000"}
        for name in ("id_mapping", "source_records"):
            rows = [row | moved if row["recordId"] == "rec_sam" else row for row in tables[name].to_pylist()]
            tables[name] = pa.Table.from_pylist(rows)
        rows = [row for row in tables["records"].to_pylist() if row["recordId"] != "rec_sam"]
        tables["records"] = pa.Table.from_pylist(rows)
    return tables


def _other_layouts():
    def table(type, rows):
        shared = {"type": f"configuration/entityTypes/{type}", "version": 1, "deleted": False}
        shared |= {"timestamp": 1767600000000}
        return pa.Table.from_pylist(
            [shared | {"uri": f"entities/{type}-{place}"} | row for place, row in enumerate(rows)]
        )

    odd = [
        {"attributes": json.dumps(attributes or {}), "createdTime": time}
        for attributes, time in zip_longest(ODD_ATTRIBUTES, ODD_TIMES)
    ]
    nested = {"Address": [{"ov": True, "value": {"City": [{"ov": True, "value": "Porto"}]}}]}
    crosswalk = {"value": "1", "unknown": 5, "type": "configuration/sources/Reordered"}
    loose = [
        [crosswalk | {"value": "in text"}],
        [crosswalk | {"value": "parsed"}],
        {"value": "no list"},
        None,
    ]
    return {
        "entity_Loose": table("Loose", [{"attributes": "{}", "crosswalks": json.dumps(c)} for c in loose]),
        "entity_Odd": table("Odd", odd),
        "entity_Lax": table(
            "Lax",
            [{"uri": f"entities/{id}", "attributes": "{}", "createdTime": "soon"} for id in ("aB", "Ab")],
        ),
        "entity_Struct": table("Struct", [{"attributes": nested, "crosswalks": [crosswalk]}]),
        "entity_Columns": table(
            "Columns", [{"Name": "Ana", "Phones": ["1", "2"], "Home": [{"City": ["Faro"]}]}]
        ),
    }
