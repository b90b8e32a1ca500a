{{ config(materialized='ephemeral') }}

with

steps as (
    select * from {{ ref('int_mdm__told_steps') }}
    where not is_removal
),

sides as (
    select * from {{ ref('int_mdm__split_sides') }}
),

takers as (
    select * from {{ ref('int_mdm__key_takers') }}
),

leavers as (
    select * from sides
    where is_leaving and is_own_slot
),

-- A winner counts as having held its loser's keys, even if no snapshot shows it.
hosts as (
    select * from takers
    union all
    select mdm_system, loser_id, winner_id, min(at_ms), null from steps
    group by mdm_system, loser_id, winner_id
),

-- A key's move concerns the records that take it and give it up, and its owner's winner.
moves as (
    {% for holder, moment in [('entity_id', 'event_ms'), ('taken_from_id', 'event_ms'), ('entity_id', 'until_ms')] %}
        select mdm_system, owner_id, {{ holder }} as taker_id, {{ moment }} as moved_ms from {{ ref('int_mdm__key_owners') }}
        union all
    {% endfor %}
    select holdings.mdm_system, holdings.owner_id, steps.winner_id, holdings.event_ms
    from {{ ref('int_mdm__key_owners') }} as holdings
    inner join steps on holdings.mdm_system = steps.mdm_system and holdings.owner_id = steps.loser_id
    where holdings.event_ms between steps.at_ms and steps.until_ms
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
    select hosts.*, leavers.at_ms, leavers.publish_ms
    from hosts
    inner join leavers on hosts.mdm_system = leavers.mdm_system and hosts.taker_id = leavers.split_id

    union all

    select takers.*, stirred.at_ms, stirred.publish_ms
    from takers
    inner join stirred on {{ mdm_lineage.mdm_equal(['mdm_system', 'owner_id', 'taker_id'], 'takers', 'stirred') }}
)

-- A key may move by itself, so the side must have held their winner's keys too, or have taken their own along in this split or an earlier one.
select distinct exposed.mdm_system, steps.loser_id, exposed.taker_id as split_id, exposed.at_ms, exposed.publish_ms
from exposed
inner join steps on exposed.mdm_system = steps.mdm_system and exposed.owner_id = steps.loser_id
left join takers as kin on exposed.mdm_system = kin.mdm_system and exposed.taker_id = kin.taker_id and steps.winner_id = kin.owner_id
where
    steps.at_ms < exposed.at_ms and steps.until_ms > exposed.at_ms + {{ mdm_lineage.mdm_settle_ms() }}
    and (
        exposed.taken_along_ms <= exposed.at_ms
        or (exposed.since_ms < exposed.at_ms and (steps.winner_id = exposed.taker_id or kin.since_ms < exposed.at_ms))
    )
