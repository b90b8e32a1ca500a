{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}
{% set key = key_columns | join(', ') %}

-- Events and publishes do not say whether a record that splits off takes its own losers along. Their keys do.
with

steps as (
    select
        mdm_system, loser_id, winner_id, is_removal, at_ms,
        coalesce(
            lead(at_ms) over (partition by mdm_system, loser_id order by {{ mdm_lineage.mdm_link_order() }}), {{ mdm_lineage.mdm_forever() }}
        ) as until_ms
    from {{ ref('int_mdm__link_events') }}
    where origin in ('events', 'inferred')
),

splits as (
    select distinct mdm_system, loser_id as split_id, at_ms from steps
    where is_removal
),

keys_of_splits as (
    select distinct {{ key }}
    from {{ ref('int_mdm__key_events') }} as key_events
    where exists (
        select 1 from splits
        where splits.mdm_system = key_events.mdm_system and splits.split_id = key_events.entity_id
    )
),

-- A key's owner is the first record that held it.
holdings as (
    select
        {{ key }}, entity_id, key_state, event_ms,
        lead(event_ms) over (partition by {{ key }}, entity_id order by {{ mdm_lineage.mdm_version_order() }}) as until_ms,
        first_value(entity_id) over (
            partition by {{ key }} order by event_ms, sort_version nulls first, event_order nulls first, entity_id
            rows between unbounded preceding and current row
        ) as owner_id
    from {{ ref('int_mdm__key_events') }} as key_events
    where exists (
        select 1 from keys_of_splits
        where {{ mdm_lineage.mdm_same(key_columns, 'keys_of_splits', 'key_events') }}
    )
),

takers as (
    select distinct mdm_system, owner_id, entity_id as taker_id from holdings
    where entity_id <> owner_id
),

-- The merged ids whose keys a splitting record has held. A key may move by itself, so it must have held their winner's too.
affected as (
    select distinct splits.mdm_system, steps.loser_id, splits.split_id, splits.at_ms
    from splits
    inner join takers on splits.mdm_system = takers.mdm_system and splits.split_id = takers.taker_id
    inner join steps on takers.mdm_system = steps.mdm_system and takers.owner_id = steps.loser_id
    left join takers as kin on splits.mdm_system = kin.mdm_system and splits.split_id = kin.taker_id and steps.winner_id = kin.owner_id
    where
        not steps.is_removal and steps.at_ms < splits.at_ms and steps.until_ms > splits.at_ms + {{ settle }}
        and (steps.winner_id = splits.split_id or kin.owner_id is not null)
),

-- A merged record's last listing says nothing about where the key went.
holders_afterwards as (
    select affected.*, holdings.entity_id as holder_id
    from affected
    inner join holdings on affected.mdm_system = holdings.mdm_system and affected.loser_id = holdings.owner_id
    left join steps as merged
        on
            holdings.mdm_system = merged.mdm_system and holdings.entity_id = merged.loser_id and not merged.is_removal
            and affected.at_ms > merged.at_ms and affected.at_ms + {{ settle }} < merged.until_ms
    where
        holdings.key_state <> 'gone'
        and merged.loser_id is null
        and holdings.event_ms <= affected.at_ms + {{ settle }}
        and coalesce(holdings.until_ms > affected.at_ms + {{ settle }}, true)
    qualify row_number() over (
        partition by affected.split_id, affected.at_ms, holdings.{{ key_columns | join(', holdings.') }}
        order by holdings.event_ms desc, holdings.entity_id
    ) = 1
),

-- The new winner is a side of the split, or a record that it had been merged with.
votes as (
    select afterwards.mdm_system, afterwards.loser_id, afterwards.holder_id as winner_id, afterwards.at_ms, count(*) as keys_held
    from holders_afterwards as afterwards
    left join takers
        on afterwards.mdm_system = takers.mdm_system and afterwards.split_id = takers.owner_id and afterwards.holder_id = takers.taker_id
    left join splits as sides
        on afterwards.mdm_system = sides.mdm_system and afterwards.holder_id = sides.split_id and abs(afterwards.at_ms - sides.at_ms) <= {{ settle }}
    where afterwards.holder_id <> afterwards.loser_id and (sides.split_id is not null or takers.taker_id is not null)
    group by afterwards.mdm_system, afterwards.loser_id, afterwards.holder_id, afterwards.at_ms
)

select mdm_system, loser_id, winner_id, at_ms
from votes
qualify row_number() over (partition by mdm_system, loser_id, at_ms order by keys_held desc, winner_id) = 1
