{{ config(materialized='ephemeral') }}

with

mentions as (
    select * from {{ ref('stg_event_rti__mentions') }}
),

last_changes as (
    select * from mentions
    where
        (happening in ('created', 'changed') or has_snapshot)
        and object_id in (
            select deltas.object_id from mentions as deltas
            where deltas.happening in ('created', 'changed') and not deltas.has_snapshot
        )
    qualify row_number() over (
        partition by object_kind, object_id order by best_ms desc nulls last, event_order desc, event_order_text desc, has_snapshot desc
    ) = 1
),

merge_events as (
    select distinct row_key from mentions
    where happening = 'merged' and not is_winner
),

lineage_events as (
    select mdm_system, event_id, entity_id, uris from {{ ref('base_event_rti__events') }}
    where happening in ('merged', 'split')
),

bad_fields as (
    select mdm_system, event_id, coalesce(entity_id, relation_id, interaction_id) as object_id, unreadable_type, unreadable_column
    from {{ ref('base_event_rti__events') }}
    where unreadable_type is not null

    union all

    select mdm_system, event_id, entity_id, 'unreadable_id', 'uris'
    from ({{ mdm_lineage.mdm_explode('lineage_events', 'uris', 'listed_uri') }}) as listed
    where {{ mdm_lineage.mdm_bare_id('listed_uri') }} is null
)

select
    events.mdm_system,
    case when events.happening = 'unreadable' then 'unreadable_json' else 'unreadable_id' end as issue_type,
    coalesce(events.entity_id, events.event_id) as object_id,
    'Event ' || coalesce(events.event_id, '(no id)') || ' is set aside: '
    || case when events.happening = 'unreadable' then 'its payload is no JSON object with a type.' else 'it lacks a readable id.' end as detail
from {{ ref('base_event_rti__events') }} as events
left join merge_events on events.row_key = merge_events.row_key
where
    events.happening = 'unreadable'
    or (events.happening = 'merged' and merge_events.row_key is null)
    or (coalesce(events.entity_id, events.relation_id, events.interaction_id) is null and events.uris is null)

union all

select
    mdm_system, unreadable_type, coalesce(object_id, event_id),
    'Event ' || coalesce(event_id, '(no id)') || ' has a field that cannot be read: ' || unreadable_column || '.'
from bad_fields

union all

select
    last_changes.mdm_system, 'stale_snapshot', last_changes.object_id,
    'Event ' || coalesce(last_changes.event_id, '(no id)') || ' changed it, but holds no snapshot.'
from last_changes
left join {{ ref('int_mdm__latest_objects') }} as latest
    on {{ mdm_lineage.mdm_same(['mdm_system', 'object_kind', 'object_id'], 'last_changes', 'latest') }}
where
    not last_changes.has_snapshot
    and not coalesce(latest.is_deleted or latest.is_linked, false)
    and not coalesce(latest.event_id is null and latest.updated_ms >= coalesce(last_changes.stated_ms, last_changes.best_ms + 1), false)
