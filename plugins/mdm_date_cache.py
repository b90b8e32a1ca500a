"""A dbt-duckdb plugin that takes a fixed cost off every statement.

dbt puts each result in an agate table, and agate builds two sets of date-parsing constants for each table.
With PyICU installed, as it is for names, each set is read from ICU again. That takes longer than most
statements do.
"""

from functools import cache
from typing import Any

import parsedatetime
from dbt.adapters.duckdb.plugins import BasePlugin

SHARED_CONSTANTS = cache(parsedatetime.Constants)


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        parsedatetime.Constants = SHARED_CONSTANTS
