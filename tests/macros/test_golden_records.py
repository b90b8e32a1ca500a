"""Chosen attributes as columns."""

import random

from tests.macros.installed import install
from tests.support.reltio import Feed, entity, value

PHONE = {"Number": None, "Type": None}
SHAPE = {"Name": None, "Home": {"City": None, "Note": None, "Phone": PHONE, "Fax [old]": PHONE}}
PATHS = ["Name", "Home.City", "Home.Phone.Number", "Home.Phone.Type", "Home.Fax [old].Type"]


def test_each_live_record_of_the_type_has_one_row(shop):
    assert shop.rows("select entity_id from people order by 1") == [("o'neil",), ('say"when',)]


def test_the_first_survivor_is_taken_and_addresses_are_not_mixed(shop):
    rows = shop.rows(
        "select first_name, address_street, address_city, address_zip_short from people order by entity_id"
    )
    assert rows == [("Ana", "Quay 1", None, "0150"), (None, None, None, None)]


def test_columns_and_statuses_can_be_chosen(shop):
    rows = shop.rows('select entity_id, "The ""Note""" from named_people order by 1')
    assert rows == [("ended", None), ("o'neil", "call first"), ('say"when', None)]


def random_attributes(chance, shape):
    """Some lists are longer than nine, where the order of numbers and of text part."""
    return {
        name: [
            value(random_attributes(chance, inner) if inner else str(chance.random()), chance.random() < odds)
            for _ in range(count)
        ]
        for name, inner in shape.items()
        for count, odds in [chance.choice([(0, 0), (1, 1), (1, 1), (2, 0.7), (3, 0.7), (12, 0.15)])]
    }


def survives(given):
    content = given["value"]
    return given["ov"] and (isinstance(content, str) or any(map(survives, sum(content.values(), []))))


def first_value(attributes, path):
    for name in path.split("."):
        attributes = attributes and next((each["value"] for each in attributes[name] if survives(each)), None)
    return attributes


def test_at_every_depth_the_parts_come_from_the_first_surviving_value(tmp_path):
    chance = random.Random(1)
    records = {f"id{number}": random_attributes(chance, SHAPE) for number in range(300)}
    project = install(tmp_path, {"wide": f"{{{{ mdm_lineage.mdm_golden_records('HCP', {PATHS}) }}}}"})
    project.load("reltio", Feed().add(*(entity(id, **each) for id, each in records.items())).tables())
    project.run("+wide")
    assert {id: values for _, id, *values in project.rows("select * from wide")} == {
        id: [first_value(attributes, path) for path in PATHS] for id, attributes in records.items()
    }
