"""The plugin changes a library for the whole process, so it is tried in a process of its own."""

import subprocess
import sys

from tests.support.project import ROOT

SCRIPT = """
import agate, mdm_overhead
mdm_overhead.Plugin("loaded", {})
day, moment = agate.Date(), agate.DateTime()
print(day._constants is moment._constants, day.cast("3 March 2026"), moment.cast("2026-03-03 14:30"))
"""


def test_tables_share_their_constants_and_read_dates_as_before():
    result = subprocess.run(
        [sys.executable, "-c", SCRIPT], cwd=ROOT / "plugins", capture_output=True, text=True
    )
    assert result.stdout == "True 2026-03-03 2026-03-03 14:30:00\n", result.stderr
