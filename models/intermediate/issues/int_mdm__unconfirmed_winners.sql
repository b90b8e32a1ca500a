{{ config(materialized='ephemeral') }}

{% set settle = mdm_lineage.mdm_settle_ms() %}

-- Events and publishes do not say where the other ids went in a split. Where their keys do not either, the winner is a guess.
with

periods as (
    select periods.*
    from {{ ref('int_mdm__link_periods') }} as links
    inner join {{ ref('int_mdm__resolved_periods') }} as periods
        on links.mdm_system = periods.mdm_system and links.loser_id = periods.entity_id and links.spell_no = periods.spell_no
    where links.origin not in ('links', 'merges') and links.winner_id is not null and links.to_ms = {{ mdm_lineage.mdm_forever() }}
),

splits as (
    select mdm_system, loser_id as winner_id, at_ms from {{ ref('int_mdm__link_events') }}
    where origin = 'events' and is_removal
    union all
    select mdm_system, former_winner_id, split_ms from {{ ref('int_mdm__link_splits') }}
),

last_splits as (
    select mdm_system, winner_id, max(at_ms) as at_ms from splits
    group by mdm_system, winner_id
),

-- An id that was misplaced at one split is still apart from its keys after a later one, so only the last is checked.
exposed as (
    select periods.mdm_system, periods.entity_id, max(last_splits.at_ms) + {{ settle }} as settled_ms
    from periods
    inner join last_splits on {{ mdm_lineage.mdm_equal(['mdm_system', 'winner_id'], 'periods', 'last_splits') }}
    where last_splits.at_ms > periods.from_ms
    group by periods.mdm_system, periods.entity_id
),

own_keys as (
    select exposed.*, holdings.entity_id as holder_id, holdings.missed_in
    from exposed
    inner join {{ ref('int_mdm__key_owners') }} as holdings on exposed.mdm_system = holdings.mdm_system and exposed.entity_id = holdings.owner_id
    where holdings.is_owner_sure and holdings.event_ms <= exposed.settled_ms and coalesce(holdings.until_ms > exposed.settled_ms, true)
),

-- A merged record's last listing says nothing. Nor does a key that a publish dropped speak against a winner: its end has no true time.
verdicts as (
    select own_keys.mdm_system, own_keys.entity_id, min(own_keys.holder_id = periods.winner_id) as is_confirmed
    from own_keys
    inner join periods on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'own_keys', 'periods') }}
    left join {{ ref('int_mdm__spells') }} as merged
        on
            own_keys.mdm_system = merged.mdm_system and own_keys.holder_id = merged.entity_id
            and own_keys.settled_ms >= merged.from_ms and own_keys.settled_ms < merged.to_ms
    where
        merged.entity_id is null and (own_keys.missed_in is null or own_keys.holder_id = periods.winner_id)
        and periods.from_ms <= own_keys.settled_ms and own_keys.settled_ms < periods.to_ms
    group by own_keys.mdm_system, own_keys.entity_id
),

last_holders as (
    select contests.*, coalesce(links.winner_id, contests.entity_id) as winner_id
    from {{ ref('int_mdm__key_contests') }} as contests
    left join {{ ref('int_mdm__standing_links') }} as links on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'contests', 'links') }}
    where contests.to_ms = {{ mdm_lineage.mdm_forever() }}
),

doubts as (
    select
        exposed.mdm_system,
        exposed.entity_id,
        'Its golden record split, and '
        || case when verdicts.entity_id is null then 'no key of its own shows where it went.' else 'a key of its own is with another record.' end as detail
    from exposed
    left join verdicts on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'exposed', 'verdicts') }}
    where not coalesce(verdicts.is_confirmed, false)

    union all

    -- An id that splits off and merges again between two publishes shows no split. Only its keys have moved.
    select moves.mdm_system, moves.entity_id, 'Its winner holds none of its own keys, and one went to another record.'
    from {{ ref('int_mdm__published_keys') }} as moves
    inner join {{ ref('int_mdm__standing_links') }} as links on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'moves', 'links') }}
    inner join last_holders on {{ mdm_lineage.mdm_same(mdm_lineage.mdm_key_columns(), 'moves', 'last_holders') }}
    where moves.is_own_key and moves.moved_to_id is not null
    group by moves.mdm_system, moves.entity_id
    having max(last_holders.winner_id <> links.winner_id) and not max(last_holders.key_state = 'held' and last_holders.winner_id = links.winner_id)
)

select mdm_system, 'unconfirmed_winner' as issue_type, entity_id as object_id, min(detail) as detail
from doubts
group by mdm_system, entity_id
