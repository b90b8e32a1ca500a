{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}

-- Events and publishes do not say whether a record that splits off takes its own losers along. Their keys do.
with

affected as (
    select *, {{ mdm_lineage.mdm_instant('at_ms') }} from {{ ref('int_mdm__ids_to_place') }}
),

-- An action has its effect on a key within the settle window.
holdings as (
    select
        {{ key_columns | join(', ') }}, owner_id, entity_id as holder_id, is_owner_sure, event_ms, missed_in,
        event_ms - {{ settle }} as from_ms, coalesce(until_ms - {{ settle }}, {{ mdm_lineage.mdm_forever() }}) as to_ms
    from {{ ref('int_mdm__key_owners') }}
),

holders as (
    {{ mdm_lineage.mdm_overlaps('affected', 'loser_id', 'holdings', 'owner_id', key_columns[1:] + ['holder_id', 'is_owner_sure', 'event_ms', 'missed_in']) }}
),

-- A dropped key is dated by the build that missed it, which is later than a split in the same publish.
current_holders as (
    select {{ key_columns | join(', ') }}, loser_id, split_id, at_ms, from_ms, to_ms, holder_id, is_owner_sure, event_ms from holders
    where coalesce(missed_in > publish_ms, true)
),

checked as (
    {{ mdm_lineage.mdm_overlaps('current_holders', 'holder_id', ref('int_mdm__merged_throughout'), 'loser_id', join='left') }}
),

-- A merged record's last listing says nothing about where the key went.
holders_afterwards as (
    select *, is_owner_sure = max(is_owner_sure) over (partition by mdm_system, loser_id, at_ms) as is_best_evidence
    from checked
    where period_from_ms is null
    qualify row_number() over (partition by split_id, at_ms, {{ key_columns | join(', ') }} order by event_ms desc, holder_id) = 1
),

-- The new winner is a side of the split, or a record that it had been merged with.
votes as (
    select afterwards.mdm_system, afterwards.loser_id, afterwards.holder_id as winner_id, afterwards.at_ms, count(*) as keys_held
    from holders_afterwards as afterwards
    left join {{ ref('int_mdm__key_takers') }} as takers
        on afterwards.mdm_system = takers.mdm_system and afterwards.split_id = takers.owner_id and afterwards.holder_id = takers.taker_id
    left join {{ ref('int_mdm__split_sides') }} as sides
        on afterwards.mdm_system = sides.mdm_system and afterwards.holder_id = sides.split_id and {{ mdm_lineage.mdm_is_near('sides', 'afterwards.at_ms') }}
    where afterwards.is_best_evidence and afterwards.holder_id <> afterwards.loser_id and (sides.split_id is not null or takers.taker_id is not null)
    group by afterwards.mdm_system, afterwards.loser_id, afterwards.holder_id, afterwards.at_ms
)

select mdm_system, loser_id, winner_id, at_ms
from votes
qualify row_number() over (partition by mdm_system, loser_id, at_ms order by keys_held desc, winner_id) = 1
