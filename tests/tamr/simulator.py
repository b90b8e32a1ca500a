"""A seeded Tamr table that merges, deletes and unmerges records, and knows what it did."""

import random
from itertools import count

from tests.support.clock import DAY, T0
from tests.support.truth import Merge, Split, Truth
from tests.tamr.publish import PEOPLE, Publish

DATASETS = ("records", "id_mapping", "source_records")
LATE = [["records"], ["id_mapping", "source_records"], ["id_mapping"], ["records", "source_records"]]
LATE += [["source_records"], ["records", "id_mapping"]]


class Tenant:
    """`late` names the datasets that are always one publish behind the others, and `habits` more actions."""

    def __init__(self, seed, rounds, *, late=(), deletes=True, habits=()):
        self.prefix = f"rec{seed}_"
        self.style = {"late": late, "habits": habits}
        self.truth = Truth(tolerance=0)
        self._late = late
        self._chance = random.Random(seed)
        self._numbers = count()
        self._own_keys = {}  # id -> the keys it was given, as opposed to those that merges brought
        self._parent = {}  # merged id -> the id it was merged into
        self._deleted = set()
        self._record_changed = {}
        self._key_holders = {}  # key -> (record, since)
        self._states = []

        actions = [self._merge] * 5 + [self._unmerge] * 3 + [self._add_key] + [self._delete] * deletes
        actions += [getattr(self, f"_{habit}") for habit in habits] * 4
        for number in range(rounds):
            self._now = T0 + number * DAY
            # A publish cannot show two changes to one record, so each takes part in one a round.
            self._free = self._golden()
            for _ in range(3 if number else 0):
                if len(self._free) > 2:
                    self._chance.choice(actions)()
            for _ in range(1 if number else 9):
                self._create()
            self._end_round()

    def publish(self, number):
        """The publish after that round. Past the last round, late datasets catch up."""
        last = len(self._states) - 1
        rounds = {name: min(max(number - (name in self._late), 0), last) for name in DATASETS}
        return {name: self._states[at][name] for name, at in rounds.items()}

    def _golden(self):
        return [id for id in self._own_keys if id not in self._parent and id not in self._deleted]

    def _winner(self, id):
        return self._winner(self._parent[id]) if id in self._parent else id

    def _take(self, id=None):
        id = id or self._chance.choice(self._free)
        self._free.remove(id)
        self._record_changed[id] = self._now
        return id

    def _new_key(self, source):
        return (source, PEOPLE, f"{self.prefix}key{next(self._numbers)}")

    def _create(self):
        id = f"{self.prefix}{next(self._numbers)}"
        sources = self._chance.choice([["crm"], ["tamr_id", "crm"], ["tamr_id", "tamr_id", "crm", "shop"]])
        self._own_keys[id] = [self._new_key(source) for source in sources]
        self._record_changed[id] = self._now

    def _add_key(self):
        self._own_keys[self._take()].append(self._new_key("shop"))

    def _member(self):
        """Its keys may change in the very publish that shows it merge or split."""
        return self._chance.choice([id for id in self._own_keys if self._winner(id) not in self._deleted])

    def _add_members_key(self):
        """It first shows on the golden record, and leaves with the member."""
        self._own_keys[self._member()].append(self._new_key("shop"))

    def _drop_members_key(self):
        keys = self._own_keys[self._member()]
        if len(keys) > 1:
            keys.pop(self._chance.randrange(len(keys)))

    def _delete(self):
        self._deleted.add(self._take())

    def _merge(self):
        winner = self._take()
        for _ in range(self._chance.choice([1, 1, 2])):
            # Half the losers have won before, which makes chains.
            past_winners = [id for id in self._free if id in self._parent.values()]
            use_past = past_winners and self._chance.random() < 0.5
            loser = self._take(self._chance.choice(past_winners) if use_past else None)
            self._parent[loser] = winner
            self.truth.merges.append(Merge(loser, winner, self._now, "", ()))

    def _unmerge(self, with_sibling=False):
        candidates = [id for id in self._parent if self._winner(id) in self._free]
        if not candidates:
            return
        leaver = self._chance.choice(candidates)
        former = self._take(self._winner(leaver))
        parent = self._parent.pop(leaver)
        if self._chance.random() < 0.5:
            self._parent = {id: parent if to == leaver else to for id, to in self._parent.items()}
        if with_sibling and (siblings := [id for id, to in self._parent.items() if to == parent]):
            self._parent[self._chance.choice(siblings)] = leaver
        self._record_changed[leaver] = self._now
        for id in self._own_keys:
            if self._winner(id) == leaver:
                self.truth.splits.append(Split(id, former, leaver, self._now, ""))

    def _unmerge_with_sibling(self):
        self._unmerge(with_sibling=True)

    def _end_round(self):
        state = Publish()
        for id in self._golden():
            state.record(id, at=self._record_changed[id], version=self._record_changed[id] // DAY)

        winners = {id: self._winner(id) for id in self._own_keys}
        holders = {key: winners[id] for id, keys in self._own_keys.items() for key in keys}
        holders = {key: id for key, id in holders.items() if id not in self._deleted}
        for key, id in holders.items():
            if self._key_holders.get(key, [None])[0] != id:
                self._key_holders[key] = (id, self._now)
            source, _, value = key
            since = self._key_holders[key][1]
            if source == "tamr_id":
                state.tamr_id(id, value, at=since)
            else:
                state.source_record(id, value, at=since, source=source)
        self._states.append(state)

        self.truth.observe(self._now, {id: to for id, to in winners.items() if id != to}, holders)
        self.truth.active_keys = set(holders)
        self.truth.statuses = {id: "deleted" if id in self._deleted else "live" for id in self._own_keys}
