"""Facts get their golden ids, and stay the same rows."""

from collections import Counter

import pytest

from tests.macros.conftest import MODELS

ONEIL, SAY, BACK = "o'neil", 'say"when', "back\\slash"
THEN = {
    "before": BACK,
    "first instant": SAY,
    "chained": ONEIL,
    "last instant": ONEIL,
    "after the split": SAY,
    "long ago": ONEIL,
    "in the future": ONEIL,
    "before the cycle": "loop-2",
    "in the cycle": None,
    "in a past cycle": None,
    "no id": None,
    "no time": None,
}


def answers(shop, model, column="winner_id"):
    return dict(shop.rows(f'select label, "{column}" from {model}'))


def labels(answers, wanted):
    return {label for label, answer in answers.items() if answer == wanted}


@pytest.mark.parametrize("model", [name for name in MODELS if name.startswith(("ids_", "keys_"))])
def test_every_fact_comes_back_once_and_unchanged(shop, model):
    columns = 'label, "Customer Id", "Their Table", "Their Key", "Sold At"'
    assert Counter(shop.rows(f"select {columns} from {model}")) == Counter(
        shop.rows(f"select {columns} from sales")
    )


def test_ids_get_the_winner_of_today(shop):
    winners = answers(shop, "ids_today", "Golden winner_id")
    assert labels(winners, SAY) == {
        "before",
        "first instant",
        "chained",
        "last instant",
        "after the split",
        "no time",
    }
    assert labels(winners, None) == {"before the cycle", "in the cycle", "no id"}
    assert winners["in a past cycle"] == "healed-2"


def test_an_unknown_id_stays_as_it_is_and_is_flagged(shop):
    assert answers(shop, "ids_today", "Golden winner_id")["unknown"] == "O'NEIL"
    assert labels(answers(shop, "ids_today", "Golden is_known"), False) == {"unknown", "no id"}


def test_ids_of_one_system_are_unknown_to_the_other(shop):
    assert set(answers(shop, "ids_of_tamr", "is_known").values()) == {False}


@pytest.mark.parametrize("model", ["ids_then", "ids_then_zoned", "ids_of_a_cte"])
def test_ids_get_the_winner_of_their_own_time_in_any_zone(shop, model):
    assert answers(shop, model) == THEN | {"unknown": "O'NEIL"}


def test_case_matters_even_in_a_column_that_ignores_it(shop):
    assert answers(shop, "ids_in_any_case") == THEN | {"unknown": "O'NEIL"}
    assert shop.rows("select distinct shouted from keys_in_any_case where is_known") == [("007",)]


def test_keys_get_the_winner_of_their_own_time(shop):
    assert answers(shop, "keys_then") == THEN | {"unknown": None}


@pytest.mark.parametrize("model", ["ids_then", "keys_then"])
def test_rows_from_before_the_first_build_are_flagged(shop, model):
    assert labels(answers(shop, model, "is_before_history"), False) == {"in the future"}


def test_a_key_is_its_source_table_and_value_together(shop):
    winners = answers(shop, "keys_today")
    assert (winners["before"], winners["in the future"], winners["in the cycle"]) == (SAY, ONEIL, None)
    assert labels(answers(shop, "keys_today", "is_known"), False) == {"in a past cycle", "unknown", "no id"}


def test_with_no_table_given_the_tables_must_agree(shop):
    rows = shop.rows('select distinct "Their Key", winner_id from keys_of_any_table where is_known')
    assert dict(rows) == {"1": None, "2": SAY, "9": None}


def test_an_empty_table_name_means_keys_without_one(shop):
    rows = shop.rows('select distinct "Their Key", winner_id from keys_of_no_table where is_known')
    assert dict(rows) == {"1": SAY, "9": None}


def test_keys_and_sources_are_text(shop):
    rows = shop.rows('select "Their Key", winner_id from keys_of_joe where is_known')
    assert dict(rows) == {"007": SAY, "k'1": ONEIL}
