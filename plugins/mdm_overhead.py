"""A dbt-duckdb plugin that takes a fixed cost off every statement."""

from functools import cache
from typing import Any

import parsedatetime
from dbt.adapters.duckdb.plugins import BasePlugin

SHARED_CONSTANTS = cache(parsedatetime.Constants)


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        # dbt puts each result in an agate table, which builds two sets of date-parsing constants. With PyICU
        # installed, each set is read from ICU again, and that takes longer than most statements do.
        parsedatetime.Constants = SHARED_CONSTANTS
