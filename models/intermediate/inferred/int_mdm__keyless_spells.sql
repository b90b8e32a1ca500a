{% set in_order = 'partition by mdm_system, entity_id order by publish_ms' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}
{% set as_seen = 'partition by kept.mdm_system, kept.entity_id order by kept.event_ms' %}
{% set forever = mdm_lineage.mdm_forever() %}

with

-- A dropped key has no time of its own. It is as late as the keys that its dataset showed leaving with it.
lined_up as (
    select
        mdm_system, entity_id, source_name, key_state, at_ms,
        case
            when key_state = 'gone' and moved_to_id is null
                then min(case when key_state = 'gone' then publish_ms end) over (partition by mdm_system, entity_id, first_seen_at, source_name = 'tamr_id')
            else publish_ms
        end as publish_ms
    from {{ ref('int_mdm__published_keys') }} as published
    where
        exists (
            select 1 from {{ ref('int_mdm__published_keys') }} as moved
            where moved.moved_to_id is not null and moved.mdm_system = published.mdm_system and moved.entity_id = published.entity_id
        )
),

changes as (
    select
        mdm_system,
        entity_id,
        publish_ms,
        sum(case when key_state = 'gone' then -1 else 1 end) as keys_gained,
        sum(case when source_name = 'tamr_id' then case when key_state = 'gone' then -1 else 1 end else 0 end) as tamr_ids_gained,
        max(case when key_state = 'held' then at_ms end) as gained_ms
    from lined_up
    group by mdm_system, entity_id, publish_ms
),

balances as (
    select
        *,
        sum(keys_gained) over ({{ so_far }}) as keys_held,
        tamr_ids_gained < 0 and sum(tamr_ids_gained) over ({{ so_far }}) = 0 as lost_tamr_ids,
        keys_gained < tamr_ids_gained and sum(keys_gained - tamr_ids_gained) over ({{ so_far }}) = 0 as lost_source_keys
    from changes
),

-- When one dataset of keys is a publish behind the other, a brief merge empties them in turn and never both at once.
steps as (
    select
        mdm_system,
        entity_id,
        publish_ms as emptied_in,
        keys_held = 0 or (
            (
                (lost_tamr_ids and lag(lost_source_keys) over ({{ in_order }}))
                or (lost_source_keys and lag(lost_tamr_ids) over ({{ in_order }}))
            )
            and lead(gained_ms is not null and not lost_tamr_ids and not lost_source_keys) over ({{ in_order }})
        ) as is_keyless,
        max(case when gained_ms is not null then publish_ms end) over ({{ in_order }} rows between unbounded preceding and 1 preceding) as last_gain_in,
        coalesce(lead(publish_ms) over ({{ in_order }}), {{ forever }}) as refilled_in,
        lead(gained_ms) over ({{ in_order }}) as refilled_ms
    from balances
),

publishes as (
    select * from {{ ref('int_mdm__full_publishes') }}
),

after_incrementals as (
    select * from publishes
    where incremental_since_ms is not null
),

presence as (
    select
        kept.mdm_system, kept.entity_id, kept.is_present, publishes.publish_ms,
        min(publishes.publish_ms) over (partition by kept.mdm_system, kept.entity_id) as first_publish,
        coalesce(lead(publishes.publish_ms) over ({{ as_seen }}), {{ forever }}) as until_publish,
        lead(kept.event_ms) over ({{ as_seen }}) as until_ms
    from {{ ref('int_mdm__kept_presence') }} as kept
    inner join publishes on kept.mdm_system = publishes.mdm_system and kept.event_ms = publishes.seen_ms
    where kept.origin = 'publish'
),

-- Incremental publishes never show a record leave, so for what happened during them only the next full one has a say.
-- A full one must show it, though it may be a publish ahead or behind.
absent as (
    select
        steps.*,
        coalesce(presence.publish_ms, steps.emptied_in) as absent_in,
        case when presence.until_publish > steps.emptied_in then presence.until_publish else steps.refilled_in end as returned_in,
        coalesce(presence.until_ms, {{ forever }}) as returned_ms
    from steps
    left join after_incrementals as next_full
        on steps.mdm_system = next_full.mdm_system and steps.emptied_in > next_full.incremental_since_ms and steps.emptied_in <= next_full.publish_ms
    left join presence
        on
            steps.mdm_system = presence.mdm_system and steps.entity_id = presence.entity_id
            and coalesce(steps.refilled_in > next_full.publish_ms and next_full.publish_ms >= presence.first_publish, true)
    where
        steps.is_keyless
        and (
            presence.entity_id is null
            or (not presence.is_present and presence.publish_ms <= steps.refilled_in and presence.until_publish > steps.emptied_in)
            -- Keys that are a publish behind can show a merge just as records shows it undone.
            or (not presence.is_present and presence.until_publish = steps.emptied_in and steps.refilled_in < {{ forever }})
        )
    qualify row_number() over (partition by steps.mdm_system, steps.entity_id, steps.emptied_in order by presence.publish_ms) = 1
),

-- A record that two more publishes still listed had lived on without its keys.
outlived as (
    select absent.mdm_system, absent.entity_id, absent.emptied_in
    from absent
    inner join publishes on absent.mdm_system = publishes.mdm_system
    where publishes.publish_ms >= absent.emptied_in and publishes.publish_ms < absent.absent_in and absent.absent_in > absent.emptied_in
    group by absent.mdm_system, absent.entity_id, absent.emptied_in
    having count(*) >= 2
)

select
    absent.mdm_system,
    absent.entity_id,
    greatest(least(absent.absent_in, absent.emptied_in), absent.last_gain_in + 1) as first_loss_in,
    absent.emptied_in,
    least(absent.refilled_in, absent.returned_in) as ended_in,
    case when absent.refilled_in < {{ forever }} then absent.refilled_ms else absent.returned_ms end as ended_ms
from absent
left join outlived on {{ mdm_lineage.mdm_same(['mdm_system', 'entity_id', 'emptied_in'], 'absent', 'outlived') }}
where outlived.entity_id is null
