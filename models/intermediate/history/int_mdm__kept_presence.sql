{{ config(pre_hook='{{ mdm_lineage.mdm_check_publish() }}') }}

with

kept as (
    {{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_presence') }}
),

-- Deletions, and the lives of ids that were ever deleted or unlinked, tell an unmerge from a deleted winner.
watched as (
    select object_id as entity_id from {{ ref('stg_reltio__objects') }}
    where object_kind = 'entity' and is_deleted and event_ms is not null
    union all
    select entity_id from kept
    where origin = 'versions'
    union all
    select loser_id from {{ ref('int_mdm__kept_links') }}
    where is_removal
),

watched_versions as (
    select
        mdm_system, 'versions' as origin, object_id as entity_id, object_type as entity_type,
        not is_deleted as is_present, version, min(event_ms) as event_ms
    from {{ ref('stg_reltio__objects') }}
    where
        object_kind = 'entity' and not is_linked and event_ms is not null
        and {{ mdm_lineage.mdm_in_few('object_id', 'select watched.entity_id from watched') }}
    group by mdm_system, object_id, object_type, is_deleted, version
),

published as (
    select mdm_system, entity_id, max(entity_type) as entity_type
    from {{ ref('stg_tamr__records') }}
    where entity_id is not null
    group by mdm_system, entity_id
),

-- An erasure is no publish.
last_published as (
    select mdm_system, entity_id, entity_type, is_present from kept
    where origin = 'publish' and {{ mdm_lineage.mdm_survives('kept', 'entity_id') }}
    qualify row_number() over (partition by mdm_system, entity_id order by first_seen_at desc) = 1
),

publish_changes as (
    select
        coalesce(published.mdm_system, last_published.mdm_system) as mdm_system,
        'publish' as origin,
        coalesce(published.entity_id, last_published.entity_id) as entity_id,
        case when last_published.is_present then last_published.entity_type else published.entity_type end as entity_type,
        published.entity_id is not null as is_present,
        {{ mdm_lineage.mdm_null('bigint') }} as version,
        {{ mdm_lineage.mdm_run_ms() }} as event_ms
    from published
    full outer join last_published
        on published.mdm_system = last_published.mdm_system and published.entity_id = last_published.entity_id
    where
        (published.entity_id is not null) <> coalesce(last_published.is_present, false)
        and {{ mdm_lineage.mdm_location('tamr') is not none and mdm_lineage.mdm_tamr_publish() == 'full' }}
),

seen as (
    select * from watched_versions
    union all
    select * from publish_changes
)

{{ mdm_lineage.mdm_keep('seen') }}
