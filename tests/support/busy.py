"""Records that merge and split thousands of times, with the right answers.

The simulator looks at every id after every action. This looks only at the ids that an action moves.
"""

from collections import defaultdict

from tests.support import events, reltio
from tests.support.clock import HOUR, T0


class BusyTenant:
    """Each id has one key, of its own name. `rows` are for Reltio's tables, and `events` for the stream."""

    def __init__(self, rounds):
        self.rows, self.events = [], []
        self.merges = []  # [loser, winner, time, time undone]
        self._now, self._version = T0, 0
        self._moves, self._parent = defaultdict(list), {}
        self._losers, self._standing = defaultdict(list), {}
        self._create("host", "host-top", "roamer", "roamer-member", "left", "right")
        self._merge("roamer-member", "roamer")
        for n in range(rounds):
            guest, hotel, inn = f"guest{n}", f"hotel{n}", f"inn{n}"
            self._create(guest, hotel, inn)
            # A record that others keep joining merges too, into one old winner and many new ones.
            self._merge(guest, "host")
            self._visit("host", "host-top" if n % 2 else hotel)
            self._split(guest)
            self._visit("roamer", inn)
            self._visit(*(("left", "right") if n % 2 else ("right", "left")))

    def periods(self):
        """(id, golden id, from, to) for every id from its creation on."""
        return [
            (id, golden, start, end)
            for id, moves in self._moves.items()
            for (golden, start), (_, end) in zip(moves, [*moves[1:], (None, None)], strict=True)
        ]

    def _create(self, *ids):
        self._now += HOUR
        for id in ids:
            self._settle(id, id)
            self.events.append(events.snapshot(self._record(id), "ENTITY_CREATED"))

    def _visit(self, loser, winner):
        self._merge(loser, winner)
        self._split(loser)

    def _merge(self, loser, winner):
        self._now += HOUR
        self._parent[loser] = winner
        self._losers[winner].append(loser)
        self._standing[loser] = [loser, winner, self._now, None]
        self.merges.append(self._standing[loser])
        self._settle(loser, winner)
        self.rows.append(reltio.merge(loser, winner, self._now, self._next_version()))
        self.events.append(events.entities_merged([winner, loser], self._now))
        self.events.append(events.snapshot(self._record(loser), "ENTITY_LOST_MERGE"))
        self.events.append(events.snapshot(self._record(winner)))

    def _split(self, loser):
        self._now += HOUR
        winner = self._parent.pop(loser)
        self._losers[winner].remove(loser)
        self._standing.pop(loser)[-1] = self._now
        self._settle(loser, loser)
        self.rows.append(reltio.unlink(loser, winner, self._now, self._next_version()))
        self.events += [events.entities_splitted(self._record(id), [winner, loser]) for id in (winner, loser)]

    def _settle(self, top, golden):
        for id in self._members(top):
            self._moves[id].append((golden, self._now))
            if id != golden:
                self.rows.append(reltio.link(id, golden, self._now, self._next_version()))

    def _record(self, id):
        is_merged = id in self._parent
        keys = [] if is_merged else [reltio.crosswalk("CRM", member) for member in self._members(id)]
        self.rows.append(reltio.entity(id, self._now, self._next_version(), keys=keys, linked=is_merged))
        return self.rows[-1]

    def _members(self, top):
        return [top, *(id for loser in self._losers[top] for id in self._members(loser))]

    def _next_version(self):
        self._version += 1
        return self._version


def load(project, tenant, source):
    """Loads Reltio's tables or the stream, into a schema that is named as the source is."""
    if source == "reltio":
        project.load(source, reltio.Feed().add(*tenant.rows).tables())
    else:
        project.load(source, {source: events.event_table(tenant.events)})
