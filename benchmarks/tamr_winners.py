"""How often Tamr's publishes give a wrong winner, and how many of those are listed as issues."""

import argparse
import tempfile
from itertools import cycle, product
from pathlib import Path

from tests.support import truth
from tests.support.project import HISTORY, Project
from tests.tamr.publish import Publish
from tests.tamr.simulator import LATE, Tenant

ROUNDS = 8
HABITS = ("add_members_key", "drop_members_key", "unmerge_with_sibling")
# Whether some datasets are a publish behind, and how many publishes there are to a build.
WAYS = {
    "every publish, in step": (False, 1),
    "every publish, datasets a publish apart": (True, 1),
    "every second publish, in step": (False, 2),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=4096)
    parser.add_argument("--seed", type=int, default=700_000)
    options = parser.parse_args()

    for name, (is_late, step) in WAYS.items():
        styles = cycle(product(LATE if is_late else [[]], HABITS))
        seeds = range(options.seed, options.seed + options.tables)
        tenants = [
            Tenant(seed, ROUNDS, late=late, habits=[habit])
            for seed, (late, habit) in zip(seeds, styles, strict=False)
        ]
        with tempfile.TemporaryDirectory(prefix="mdm_bench_") as folder:
            root = Path(folder, "publish")
            project = Project(folder, {"tamr_path": root, "tamr_publish": "full", "mdm_names_enabled": False})
            for number in range(0, ROUNDS + 1, step):
                Publish(*(tenant.publish(number) for tenant in tenants)).write(root, "parquet")
                project.run(None if number == ROUNDS else HISTORY)
            wrong = truth.wrong_winners(project, tenants)
            listed = {id for (id,) in project.rows("select object_id from mdm__data_issues")}
            ((ids,),) = project.rows("select count(*) from mdm__current_winners")
        truths = [tenant.truth for tenant in tenants]
        deleted = {
            id for each in truths for id in each.statuses if each.statuses[each.winner(id)] == "deleted"
        }
        print(
            f"{name}: {len(wrong)} of {ids} ids wrong ({len(wrong) / ids:.2%}), {len(wrong & listed)} of them"
            f" listed; of the others, {len((wrong - listed) & deleted)} belong to a deleted record"
        )


if __name__ == "__main__":
    main()
