"""What mdm_explain prints."""

import pytest


def explained(shop, **arguments):
    return shop.operation("mdm_explain", arguments).messages


def test_an_id_shows_its_winner_tree_and_timeline(shop):
    assert explained(shop, id="entities/twig").endswith(
        """
twig (reltio) belongs to say"when, which is live.

Merge tree
  say"when
  <- back\\slash
     <- twig

Timeline (UTC)
  2026-03-08 01:00:00  merge  back\\slash into say"when, AUTO, rules ["Same'Name"]
  2026-03-08 05:00:00  merge  say"when into o'neil, MANUAL
  2026-03-08 09:00:00  split  back\\slash from o'neil to say"when, by d'arcy
  2026-03-08 09:00:00  split  say"when from o'neil, by d'arcy
  2026-03-08 13:00:00  merge  twig into back\\slash, AUTO
"""
    )


def test_a_key_shows_its_periods_and_then_its_holder(shop):
    text = explained(shop, source_key="k'1", source_name="Joe's CRM", max_lines=1)
    assert "The key Joe's CRM / k'1 is active, and its holder is o'neil." in text
    assert "2026-03-07 21:00:00 to now                  o'neil" in text
    assert "o'neil (reltio) is its own winner, and is live." in text
    assert "... and 2 more." in text


def test_each_section_counts_the_lines_that_it_leaves_out(shop):
    assert explained(shop, id="twig", max_lines=2).endswith(
        """
Merge tree
  say"when
  <- back\\slash
  ... and 1 more. Raise max_lines to see them.

Timeline (UTC)
  2026-03-08 01:00:00  merge  back\\slash into say"when, AUTO, rules ["Same'Name"]
  2026-03-08 05:00:00  merge  say"when into o'neil, MANUAL
  ... and 3 more. Raise max_lines to see them.
"""
    )


def test_a_cycle_is_named_with_its_remedy(shop):
    text = explained(shop, id="loop-1")
    assert "loop-1 (reltio) has no winner" in text
    assert "cycle: Its link to loop-2 leads into a cycle. Look up" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"id": "x' or '1'='1"}, "is no known id"),
        ({"source_key": 7}, "needs its quotes"),
        ({}, "needs an id"),
        ({"id": "twig", "max_lines": "1; select 1"}, "max_lines must be a whole number"),
    ],
)
def test_what_cannot_be_found_is_an_error(shop, arguments, message):
    outcome = shop.operation("mdm_explain", arguments, check=False)
    assert not outcome.success
    assert message in outcome.messages
