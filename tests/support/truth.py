"""What a simulated tenant really did, and the checks of the marts against it.

Each check takes anything with `rows(sql)`, so every engine is held to the same answers.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.support.clock import millis


class Merge(NamedTuple):
    loser: str
    winner: str
    at: int
    type: str
    rules: tuple


class Split(NamedTuple):
    id: str
    former: str
    new: str
    at: int
    user: str


@dataclass
class Truth:
    tolerance: int  # ms between an action and the stamps of its rows
    winners: dict = field(default_factory=dict)  # time -> {merged id: golden id}
    key_winners: dict = field(default_factory=dict)  # time -> {(source, table, key): golden id}
    merges: list = field(default_factory=list)
    splits: list = field(default_factory=list)
    statuses: dict = field(default_factory=dict)
    active_keys: set = field(default_factory=set)
    types: dict = field(default_factory=dict)  # of ids and of relations
    values: list = field(default_factory=list)  # of live records, as (id, path, value, is_ov)
    relations: dict = field(default_factory=dict)
    members: list = field(default_factory=list)

    def observe(self, at, winners, key_winners):
        self.winners[at], self.key_winners[at] = winners, key_winners

    def winner(self, id, at=None):
        return self.winners[at or max(self.winners)].get(id, id)

    def undone_at(self, merge):
        apart = (at for at in self.winners if self.winner(merge.loser, at) != self.winner(merge.winner, at))
        return next((at for at in apart if at > merge.at), None)

    def remerged_at(self, split):
        moved = next(
            (at for at in self.winners if at > split.at and self.winner(split.id, at) != split.new), None
        )
        return moved if any((merge.loser, merge.at) == (split.new, moved) for merge in self.merges) else None

    def moment(self, time):
        """The time of the action that a mart's timestamp stands for."""
        if time is None:
            return None
        at, times = millis(time.replace(tzinfo=None).isoformat()), list(self.winners)
        nearest = times[min(bisect_left(times, at - self.tolerance), len(times) - 1)]
        return nearest if abs(nearest - at) <= self.tolerance else at

    def settled(self, periods):
        """Periods by action time, less the gaps and slivers between the rows of one action."""
        joined = []
        for subject, winner, start, end in sorted(periods, key=lambda each: (str(each[0]), each[2])):
            start, end = self.moment(start), self.moment(end)
            if self.tolerance and start == end:
                continue
            if self.tolerance and joined and joined[-1][:2] == (subject, winner) and joined[-1][3] == start:
                start = joined.pop()[2]
            joined.append((subject, winner, start, end))
        return joined


def _periods(states):
    periods, standing = [], {}
    for at, state in states.items():
        for subject in [subject for subject, (winner, _) in standing.items() if state.get(subject) != winner]:
            periods.append((subject, *standing.pop(subject), at))
        for subject, winner in state.items():
            standing.setdefault(subject, (winner, at))
    return periods + [(subject, *period, None) for subject, period in standing.items()]


def _by_tenant(project, tenants, sql):
    """Each tenant with its rows; the first column must hold one of its ids."""
    rows = defaultdict(list)
    for row in project.rows(sql):
        rows[row[0].split("_")[0] + "_"].append(tuple(row))
    return [(tenant, tenant.truth, rows[tenant.prefix]) for tenant in tenants]


def _same(tenant, actual, expected):
    actual, expected = Counter(actual), Counter(expected)
    missing, extra = list((expected - actual).elements()), list((actual - expected).elements())
    if missing or extra:
        raise AssertionError(f"{tenant.prefix} {tenant.style}\nmissing: {missing[:8]}\nextra: {extra[:8]}")


def wrong_winners(project, tenants):
    found = _by_tenant(project, tenants, "select entity_id, winner_id from mdm__current_winners")
    return {id for _, truth, rows in found for id, winner in rows if winner != truth.winner(id)}


def check_current_winners(project, tenants):
    sql = "select entity_id, winner_id, is_merged, winner_status from mdm__current_winners"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        winners = {id: truth.winner(id) for id in truth.statuses}
        _same(tenant, rows, [(id, won, id != won, truth.statuses[won]) for id, won in winners.items()])


def check_winner_history(project, tenants):
    sql = "select entity_id, winner_id, valid_from, valid_to from mdm__winner_history"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(tenant, truth.settled(rows), _periods(truth.winners))


def check_merges(project, tenants):
    sql = "select loser_id, winner_id, current_winner_id, merged_at, undone_at from mdm__merge_history"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        actual = [(*row[:3], truth.moment(row[3]), truth.moment(row[4])) for row in rows]
        expected = [
            (m.loser, m.winner, truth.winner(m.loser), m.at, truth.undone_at(m)) for m in truth.merges
        ]
        _same(tenant, actual, expected)


def check_splits(project, tenants):
    sql = "select entity_id, former_winner_id, new_winner_id, split_at from mdm__split_history"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(tenant, [(*row[:3], truth.moment(row[3])) for row in rows], [each[:4] for each in truth.splits])


def check_remerges(project, tenants):
    sql = "select entity_id, split_at, remerged_at from mdm__split_history"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        actual = [(id, truth.moment(at), truth.moment(again)) for id, at, again in rows]
        _same(tenant, actual, [(each.id, each.at, truth.remerged_at(each)) for each in truth.splits])


def check_last_merges(project, tenants):
    sql = "select entity_id, merged_at from mdm__current_winners where merged_at is not null"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        last = {merge.loser: merge.at for merge in truth.merges if truth.winner(merge.loser) != merge.loser}
        _same(tenant, [(id, truth.moment(at)) for id, at in rows], last.items())


def check_split_users(project, tenants):
    sql = "select entity_id, split_at, split_by, evidence from mdm__split_history"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        actual = [(id, truth.moment(at), user, evidence) for id, at, user, evidence in rows]
        _same(tenant, actual, [(each.id, each.at, each.user, "both") for each in truth.splits])


def check_key_history(project, tenants):
    sql = """select winner_id, source_name, source_table, source_key, valid_from, valid_to
        from mdm__source_key_history"""
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(
            tenant, truth.settled([(row[1:4], row[0], *row[4:]) for row in rows]), _periods(truth.key_winners)
        )


def check_active_keys(project, tenants):
    sql = "select winner_id, source_name, source_table, source_key from mdm__source_keys where is_active"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        winners = truth.key_winners[max(truth.key_winners)]
        _same(tenant, rows, [(winners[key], *key) for key in truth.active_keys])


def check_inactive_keys(project, tenants):
    """A key that no record lists stays with the last one that did."""
    sql = "select winner_id, source_name, source_table, source_key from mdm__source_keys where not is_active"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        last = {key: id for state in truth.key_winners.values() for key, id in state.items()}
        _same(
            tenant,
            rows,
            [(truth.winner(id), *key) for key, id in last.items() if key not in truth.active_keys],
        )


def check_relations(project, tenants):
    sql = "select relation_id, start_id, end_id, start_winner_id, end_winner_id from mdm__relations"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(tenant, rows, [(id, *ends, *map(truth.winner, ends)) for id, ends in truth.relations.items()])


def check_relation_flags(project, tenants):
    sql = "select relation_id, is_duplicate, is_self_loop from mdm__relations"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        seen, expected = set(), []
        for id, ends in sorted(truth.relations.items()):
            start, end = map(truth.winner, ends)
            expected.append((id, (truth.types[id], start, end) in seen, start == end))
            seen.add((truth.types[id], start, end))
        _same(tenant, rows, expected)


def check_records(project, tenants):
    """An id that merged on the fly never had a record, so only golden ids are compared."""
    sql = "select entity_id, entity_type, status from mdm__entities where entity_id = winner_id"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        golden = {id: status for id, status in truth.statuses.items() if status != "merged"}
        _same(tenant, rows, [(id, truth.types[id], status) for id, status in golden.items()])


def check_values(project, tenants):
    sql = "select entity_id, attribute_path, value, is_ov from mdm__attributes"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(tenant, rows, truth.values)


def check_members(project, tenants):
    sql = "select interaction_id, role, entity_id, winner_id from mdm__interaction_members"
    for tenant, truth, rows in _by_tenant(project, tenants, sql):
        _same(tenant, rows, [(*member, truth.winner(member[2])) for member in truth.members])


PRESENT = [
    check_current_winners,
    check_active_keys,
    check_relations,
    check_relation_flags,
    check_members,
    check_records,
    check_values,
]
PAST = [
    check_winner_history,
    check_merges,
    check_splits,
    check_remerges,
    check_last_merges,
    check_key_history,
    check_inactive_keys,
]
