"""A dbt-duckdb plugin that takes two fixed costs off every statement."""

import gc
from functools import cache
from typing import Any

import parsedatetime
from dbt.adapters.duckdb.plugins import BasePlugin

SHARED_CONSTANTS = cache(parsedatetime.Constants)
OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        # dbt puts each result in an agate table, which builds two sets of date-parsing constants. With PyICU
        # installed, each set is read from ICU again, and that takes longer than most statements do.
        parsedatetime.Constants = SHARED_CONSTANTS
        # dbt makes an object for every macro each time it renames, drops or describes a table. At Python's
        # default of 700, each of those starts the garbage collector.
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
