{{ config(materialized='ephemeral') }}

{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set in_order = 'partition by mdm_system, winner_id order by at_ms, loser_id' %}

with

merge_events as (
    select mdm_system, loser_id, winner_id, min(at_ms) as at_ms
    from {{ ref('int_mdm__link_events') }}
    where origin = 'events' and not is_removal and not is_time_estimated
    group by mdm_system, loser_id, winner_id
),

merged_ids as (
    select loser_id as entity_id from merge_events
    union all
    select winner_id from merge_events
),

first_listings as (
    select mdm_system, entity_id, min(event_ms) as event_ms from {{ ref('int_mdm__key_events') }}
    where entity_id in (select merged_ids.entity_id from merged_ids)
    group by mdm_system, entity_id
),

-- If the winner is new to the stream too, nothing shows which keys it gained.
unseen as (
    select merge_events.*
    from merge_events
    inner join first_listings as winners on merge_events.mdm_system = winners.mdm_system and merge_events.winner_id = winners.entity_id
    left join first_listings as losers on merge_events.mdm_system = losers.mdm_system and merge_events.loser_id = losers.entity_id
    where winners.event_ms < merge_events.at_ms - {{ settle }} and coalesce(losers.event_ms >= merge_events.at_ms - {{ settle }}, true)
),

-- Nor can the keys of two such losers at once be told apart.
one_at_a_time as (
    select * from unseen
    qualify
        coalesce(at_ms - lag(at_ms) over ({{ in_order }}) > {{ 2 * settle }}, true)
        and coalesce(lead(at_ms) over ({{ in_order }}) - at_ms > {{ 2 * settle }}, true)
)

{{ mdm_lineage.mdm_in_slots('one_at_a_time') }}
