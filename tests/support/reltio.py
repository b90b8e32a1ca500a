"""Builds rows of Reltio's tables as plain dicts. Any vendor column can be set by keyword.

feed = Feed().add(entity("A", FirstName="Ana"), entity("B"), *merged("B", "A", T1))
project.load("reltio", feed.tables())
"""

import json

import pyarrow as pa

from tests.support.clock import SECOND, T0, iso
from tests.support.reltio_types import SCHEMAS

INGEST_LAG = 7 * SECOND


class Row(dict):
    """A row that knows which table it belongs to."""

    def __init__(self, table, columns):
        super().__init__(columns)
        self.table = table


class Feed(dict):
    """Lists of rows by table name."""

    def __init__(self):
        super().__init__({name: [] for name in SCHEMAS})

    def add(self, *rows):
        for row in rows:
            self[row.table].append(row)
        return self

    def rows(self):
        return [row for rows in self.values() for row in rows]

    def tables(self, *names):
        """Arrow tables in the JSON-columns layout: all six, or those named."""
        return {name: pa.Table.from_pylist(self[name], SCHEMAS[name]) for name in names or SCHEMAS}


def value(content, ov=True, **fields):
    """One attribute value with its flags. A dict as content makes it a nested value."""
    return _Value(value=content, **({} if ov is None else {"ov": ov}), **fields)


class _Value(dict):
    pass


def standard_attributes(uri, values):
    """`{"Name": "Ana", "Address": [{"City": "Oslo"}]}` in the standard format.

    The nth value of Name gets the uri `<uri>/attributes/Name/<n>`, counted from 1.
    """
    return _standard(f"{uri}/attributes", "configuration/attributes", values)


def _standard(uri, type_uri, values):
    attributes = {}
    for name, given in values.items():
        attributes[name] = []
        for number, each in enumerate(given if isinstance(given, list) else [given], 1):
            fields = each if isinstance(each, _Value) else value(each)
            item = {"type": f"{type_uri}/{name}", "uri": f"{uri}/{name}/{number}", **fields}
            if isinstance(item["value"], dict):
                item["value"] = _standard(item["uri"], f"{item['type']}/attributes", item["value"])
            attributes[name].append(item)
    return attributes


def crosswalk(source, key, table=None, *, retired=None, supplies=None, **fields):
    """`supplies` lists values as `FirstName/1`; by default, all those of the record."""
    return {
        "type": f"configuration/sources/{source}",
        "value": key,
        "sourceTable": table,
        "attributes": supplies,
        "createDate": iso(T0),
        "reltioLoadDate": iso(T0),
        "updateDate": iso(T0),
        "deleteDate": iso(retired),
        **fields,
    }


def entity(id, at=T0, version=1, *, type="HCP", keys=(), **fields):
    """Capitalised keywords are attributes; `attributes=` gives that column's raw text."""
    defaults = {"label": f"Label of {id}", "linked": False, "tags": []}
    return _object("entities", f"entityTypes/{type}", id, at, version, keys, defaults | fields)


def holding(id, owners, at=T0):
    """A record that lists one key for each owner."""
    return entity(id, at, keys=[crosswalk("CRM", owner) for owner in owners])


def relation(id, start, end, at=T0, version=1, *, type="WorksAt", keys=(), **fields):
    defaults = {
        "startObject": {"objectURI": f"entities/{start}", "crosswalks": []},
        "endObject": {"objectURI": f"entities/{end}", "crosswalks": []},
        "linked": False,
        **dict.fromkeys(["startRefIgnored", "startRefPinned", "endRefIgnored", "endRefPinned"], False),
    }
    return _object("relations", f"relationTypes/{type}", id, at, version, keys, defaults | fields)


def interaction(id, roles, at=T0, version=1, *, type="Visit", keys=(), **fields):
    """`roles` maps each role to a list of entity ids."""
    members = {
        role: {
            "uri": f"interactions/{id}/members/{role}",
            "type": f"configuration/interactionTypes/{type}/memberTypes/{role}",
            "members": [{"objectURI": f"entities/{member}"} for member in ids],
        }
        for role, ids in roles.items()
    }
    columns = {"members": members} | fields
    return _object("interactions", f"interactionTypes/{type}", id, at, version, keys, columns)


def _object(table, type, id, at, version, keys, fields):
    uri = f"{table}/{id}"
    attributes = standard_attributes(uri, {name: v for name, v in fields.items() if name[0].isupper()})
    crosswalks = []
    for number, key in enumerate(keys, 1):
        supplied = _value_uris(attributes)
        if key["attributes"] is not None:
            supplied = [f"{uri}/attributes/{path}" for path in key["attributes"]]
        crosswalks.append({"uri": f"{uri}/crosswalks/{number}", **key, "attributes": supplied})
    columns = {
        "uri": uri,
        "type": f"configuration/{type}",
        "version": version,
        "timestamp": at,
        "attributes": json.dumps(attributes, ensure_ascii=False),
        "crosswalks": crosswalks,
        "createdBy": "loader",
        "createdTime": T0,
        "updatedBy": "loader",
        "updatedTime": at,
        "commitTime": at,
        "deleted": False,
    }
    return Row(table, columns | {name: v for name, v in fields.items() if name[0].islower()})


def _value_uris(attributes):
    uris = []
    for items in attributes.values():
        for item in items:
            uris.append(item["uri"])
            uris += _value_uris(item["value"]) if isinstance(item["value"], dict) else []
    return uris


def link(loser, winner, at, version=1, **fields):
    columns = {"loserId": loser, "winnerId": winner, "deleted": False, "version": version, "timestamp": at}
    return Row("links", columns | {"insertedTime": None if at is None else at + INGEST_LAG} | fields)


def unlink(loser, winner, at, version=1, **fields):
    return link(loser, winner, at, version, deleted=True, **fields)


def merge(loser, winner, at, version=1, *, type="AUTO", rules=(), **fields):
    uris = [f"configuration/entityTypes/HCP/matchGroups/{rule}" for rule in rules]
    columns = {"mergeKey": loser, "type": type, "matchRules": list(rules), "mergeRulesUris": uris}
    return Row("merges", link(loser, winner, at, version) | columns | fields)


def merged(loser, winner, at, version=1, **fields):
    """The links row and the merges row of one merge."""
    return [link(loser, winner, at, version), merge(loser, winner, at, version, **fields)]


def activity(ids, at, user="steward", *, event="ENTITIES_SPLITTED", data=None, **fields):
    """One item for each id named; an id may be None."""
    activity_id = f"activity-{at}-{ids[0]}"
    items = [
        {
            "id": f"{activity_id}-{number}",
            "eventId": f"event-{at}-{id}",
            "eventType": event,
            "objectType": "configuration/entityTypes/HCP",
            "objectUri": None if id is None else f"entities/{id}",
            "objectLabel": None if id is None else f"Label of {id}",
            "data": None if data is None else json.dumps(data, ensure_ascii=False),
        }
        for number, id in enumerate(ids, 1)
    ]
    columns = {
        "activityID": activity_id,
        "activityUser": user,
        "activityClientType": "UI",
        "activityMethod": "POST",
        "activityTimestamp": at,
        "ingestTime": None if at is None else (at + INGEST_LAG) * 1000,
        "items": items,
    }
    return Row("activities", columns | fields)
