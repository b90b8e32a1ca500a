"""How often the event stream alone gives a wrong winner, and how many of those are listed as issues."""

import argparse
import tempfile
from pathlib import Path

from tests.support import delivery, events, marts, truth
from tests.support.project import Project
from tests.support.simulator import ACTIONS, simulate

NOT_ON_THE_FLY = tuple(name for name in ACTIONS if name != "merge_on_the_fly")
# The vendor's habits, and whether the events are shuffled.
STREAMS: dict[str, tuple[dict[str, object], bool]] = {
    "timed, shuffled": ({}, True),
    "untimed, in order": ({"times_merges": False}, False),
    "untimed, shuffled": ({"times_merges": False}, True),
    "untimed, shuffled, none on the fly": ({"times_merges": False, "actions": NOT_ON_THE_FLY}, True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=1024)
    parser.add_argument("--seed", type=int, default=50_000)
    options = parser.parse_args()

    for name, (habits, is_shuffled) in STREAMS.items():
        tenants = simulate(range(options.seed, options.seed + options.streams), **habits)
        in_order = [event for tenant in tenants for event in tenant.events]
        rows = delivery.streamed(tenants) if is_shuffled else in_order
        with tempfile.TemporaryDirectory(prefix="mdm_bench_") as folder:
            project = Project(Path(folder), {"event_rti_schema": "stream", "mdm_names_enabled": False})
            project.load("stream", {"event_rti": events.event_table(rows)})
            project.run()
            wrong = truth.wrong_winners(project, tenants)
            unconfirmed = marts.with_issue(project, "unconfirmed_winner")
            listed = unconfirmed | marts.with_issue(project, "estimated_merge_time")
        ids = sum(len(tenant.truth.statuses) for tenant in tenants)
        print(
            f"{name}: {len(wrong)} of {ids} ids wrong ({len(wrong) / ids:.2%}), {len(wrong & listed)} of them"
            f" listed; {len(unconfirmed) / ids:.1%} of ids unconfirmed"
        )


if __name__ == "__main__":
    main()
