{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}

-- Events and publishes do not say whether a record that splits off takes its own losers along. Their keys do.
with

steps as (
    select
        mdm_system, loser_id, winner_id, is_removal, at_ms,
        case when origin = 'inferred' then version end as publish_ms,
        coalesce(
            lead(at_ms) over (partition by mdm_system, loser_id order by {{ mdm_lineage.mdm_link_order() }}), {{ mdm_lineage.mdm_forever() }}
        ) as until_ms
    from {{ ref('int_mdm__link_events') }}
    where origin in ('events', 'inferred')
),

splits as (
    select distinct mdm_system, loser_id as split_id, at_ms, publish_ms from steps
    where is_removal
),

holdings as (
    select * from {{ ref('int_mdm__key_owners') }}
),

takers as (
    select
        mdm_system, owner_id, entity_id as taker_id,
        min(event_ms) as since_ms, min(case when is_owner_sure then event_ms end) as surely_since_ms
    from holdings
    where entity_id <> owner_id
    group by mdm_system, owner_id, entity_id
),

-- The merged ids whose keys a splitting record has held. A key may move by itself, so it must have held their winner's too,
-- or have taken their own keys along in this split or an earlier one.
affected as (
    select distinct splits.mdm_system, steps.loser_id, splits.split_id, splits.at_ms, splits.publish_ms
    from splits
    inner join takers on splits.mdm_system = takers.mdm_system and splits.split_id = takers.taker_id
    inner join steps on takers.mdm_system = steps.mdm_system and takers.owner_id = steps.loser_id
    left join takers as kin on splits.mdm_system = kin.mdm_system and splits.split_id = kin.taker_id and steps.winner_id = kin.owner_id
    left join splits as taking
        on splits.mdm_system = taking.mdm_system and splits.split_id = taking.split_id and abs(takers.surely_since_ms - taking.at_ms) <= {{ settle }}
    where
        not steps.is_removal and steps.at_ms < splits.at_ms and steps.until_ms > splits.at_ms + {{ settle }}
        and (
            taking.at_ms <= splits.at_ms
            or (takers.since_ms < splits.at_ms and (steps.winner_id = splits.split_id or kin.since_ms < splits.at_ms))
        )
),

-- A merged record's last listing says nothing about where the key went.
holders_afterwards as (
    select
        affected.*, holdings.entity_id as holder_id,
        holdings.is_owner_sure = max(holdings.is_owner_sure) over (partition by affected.mdm_system, affected.loser_id, affected.at_ms) as is_best_evidence
    from affected
    inner join holdings on affected.mdm_system = holdings.mdm_system and affected.loser_id = holdings.owner_id
    left join steps as merged
        on
            holdings.mdm_system = merged.mdm_system and holdings.entity_id = merged.loser_id and not merged.is_removal
            and affected.at_ms > merged.at_ms and affected.at_ms + {{ settle }} < merged.until_ms
    where
        merged.loser_id is null
        and holdings.event_ms <= affected.at_ms + {{ settle }}
        and coalesce(holdings.until_ms > affected.at_ms + {{ settle }}, true)
        -- A dropped key is dated by the build that missed it, which is later than a split in the same publish.
        and coalesce(holdings.missed_in > affected.publish_ms, true)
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
    where afterwards.is_best_evidence and afterwards.holder_id <> afterwards.loser_id and (sides.split_id is not null or takers.taker_id is not null)
    group by afterwards.mdm_system, afterwards.loser_id, afterwards.holder_id, afterwards.at_ms
)

select mdm_system, loser_id, winner_id, at_ms
from votes
qualify row_number() over (partition by mdm_system, loser_id, at_ms order by keys_held desc, winner_id) = 1
