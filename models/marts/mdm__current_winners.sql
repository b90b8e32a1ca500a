with

records as (
    select * from {{ ref('int_mdm__latest_objects') }}
    where object_kind = 'entity'
),

linked_ids as (
    select mdm_system, loser_id as entity_id from {{ ref('int_mdm__link_events') }}
    union
    select mdm_system, winner_id from {{ ref('int_mdm__link_events') }}
    where winner_id is not null
),

ids as (
    select mdm_system, object_id as entity_id, is_deleted, is_linked, start_ms, end_ms from records

    union all

    select linked_ids.mdm_system, linked_ids.entity_id, null, false, null, null
    from linked_ids
    left join records on linked_ids.mdm_system = records.mdm_system and linked_ids.entity_id = records.object_id
    where records.object_id is null and {{ mdm_lineage.mdm_survives('linked_ids', 'entity_id') }}
),

links as (
    select
        standing.*,
        case when standing.winner_id is null then 'cycle' else {{ mdm_lineage.mdm_status('winners', 'winners.is_linked') }} end as winner_status
    from {{ ref('int_mdm__standing_links') }} as standing
    left join records as winners on standing.mdm_system = winners.mdm_system and standing.winner_id = winners.object_id
),

statuses as (
    select
        ids.mdm_system,
        ids.entity_id,
        links.entity_id is not null as has_link,
        links.winner_id,
        links.winner_status,
        links.merged_ms,
        links.is_inferred,
        {{ mdm_lineage.mdm_status('ids', 'links.entity_id is not null or ids.is_linked') }} as status
    from ids
    left join links on ids.mdm_system = links.mdm_system and ids.entity_id = links.entity_id
)

select
    mdm_system,
    entity_id,
    case when has_link then winner_id else entity_id end as winner_id,
    status,
    case when has_link then winner_status else status end as winner_status,
    status = 'merged' as is_merged,
    coalesce(is_inferred, false) as is_inferred,
    {{ mdm_lineage.mdm_timestamp('merged_ms') }} as merged_at
from statuses
