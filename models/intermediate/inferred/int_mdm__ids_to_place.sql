{{ config(materialized='ephemeral') }}

with

steps as (
    select *, at_ms as from_ms, until_ms + 1 as to_ms from {{ ref('int_mdm__told_steps') }}
    where not is_removal
),

sides as (
    select * from {{ ref('int_mdm__split_sides') }}
),

takers as (
    select * from {{ ref('int_mdm__key_takers') }}
),

leavers as (
    select *, {{ mdm_lineage.mdm_instant('at_ms') }} from sides
    where is_leaving and is_own_slot
),

-- A winner counts as having held its loser's keys, even if no snapshot shows it.
hosts as (
    select * from takers
    union all
    select mdm_system, loser_id, winner_id, min(at_ms), null from steps
    group by mdm_system, loser_id, winner_id
),

leavings as (
    select mdm_system, split_id, count(*) as times from leavers
    group by mdm_system, split_id
),

mergings as (
    select mdm_system, loser_id, count(*) as times from steps
    group by mdm_system, loser_id
),

-- An owner may merge very often, and a host may split very often. The search for times that they share starts from the rarer.
searches as (
    select
        hosts.*,
        coalesce(steps.at_ms + 1, {{ mdm_lineage.mdm_dawn() }}) as from_ms,
        coalesce(steps.until_ms, {{ mdm_lineage.mdm_forever() }}) as to_ms
    from hosts
    inner join leavings on hosts.mdm_system = leavings.mdm_system and hosts.taker_id = leavings.split_id
    inner join mergings on hosts.mdm_system = mergings.mdm_system and hosts.owner_id = mergings.loser_id
    left join steps on hosts.mdm_system = steps.mdm_system and case when leavings.times > mergings.times then hosts.owner_id end = steps.loser_id
),

takings as (
    select mdm_system, owner_id, {{ mdm_lineage.mdm_instant('event_ms') }} from {{ ref('int_mdm__key_owners') }}
),

-- A key's move concerns the records that take it and give it up, and its owner's winner.
moves as (
    {% for holder, moment in [('entity_id', 'event_ms'), ('taken_from_id', 'event_ms'), ('entity_id', 'until_ms')] %}
        select mdm_system, owner_id, {{ holder }} as taker_id, {{ moment }} as moved_ms from {{ ref('int_mdm__key_owners') }}
        union all
    {% endfor %}
    select mdm_system, owner_id, winner_id, from_ms
    from ({{ mdm_lineage.mdm_overlaps('takings', 'owner_id', 'steps', 'loser_id', ['winner_id']) }}) as while_merged
),

-- The `distinct` keeps an engine from pairing all of a side's splits with all that it took first.
stirred as (
    select distinct moves.mdm_system, moves.owner_id, moves.taker_id, sides.at_ms, sides.publish_ms
    from moves
    inner join sides on moves.mdm_system = sides.mdm_system and moves.taker_id = sides.split_id and {{ mdm_lineage.mdm_is_near('sides', 'moves.moved_ms') }}
    where not sides.is_leaving
),

-- The ids whose keys a side has held. The side that stays may split often, so there only an id whose key came or went counts.
exposed as (
    select mdm_system, owner_id, taker_id, since_ms, taken_along_ms, at_ms, publish_ms, {{ mdm_lineage.mdm_instant('at_ms') }}
    from ({{ mdm_lineage.mdm_overlaps('searches', 'taker_id', 'leavers', 'split_id', ['at_ms', 'publish_ms']) }}) as found

    union all

    select takers.*, stirred.at_ms, stirred.publish_ms, {{ mdm_lineage.mdm_instant('stirred.at_ms') }}
    from takers
    inner join stirred on {{ mdm_lineage.mdm_equal(['mdm_system', 'owner_id', 'taker_id'], 'takers', 'stirred') }}
),

still_merged as (
    {{ mdm_lineage.mdm_overlaps('exposed', 'owner_id', ref('int_mdm__merged_throughout'), 'loser_id', ['winner_id']) }}
)

-- A key may move by itself, so the side must have held their winner's keys too, or have taken their own along in this split or an earlier one.
select distinct ids.mdm_system, ids.owner_id as loser_id, ids.taker_id as split_id, ids.at_ms, ids.publish_ms
from still_merged as ids
left join takers as kin on ids.mdm_system = kin.mdm_system and ids.taker_id = kin.taker_id and ids.winner_id = kin.owner_id
where ids.taken_along_ms <= ids.at_ms or (ids.since_ms < ids.at_ms and (ids.winner_id = ids.taker_id or kin.since_ms < ids.at_ms))
