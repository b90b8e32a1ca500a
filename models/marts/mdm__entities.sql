{% set pending = mdm_lineage.mdm_incremental(['entity_id']) %}

with

records as (
    select * from {{ ref('int_mdm__latest_objects') }}
    where object_kind = 'entity' and {{ mdm_lineage.mdm_is_pending('object_id', pending) }}
)

select
    records.mdm_system,
    records.object_id as entity_id,
    records.object_type as entity_type,
    records.label,
    winners.status,
    winners.winner_id,
    records.version,
    {{ mdm_lineage.mdm_timestamp('records.created_ms') }} as created_at,
    {{ mdm_lineage.mdm_timestamp('coalesce(records.updated_ms, records.event_ms)') }} as updated_at,
    {{ mdm_lineage.mdm_timestamp('nullif(records.start_ms, 0)') }} as starts_at,
    {{ mdm_lineage.mdm_timestamp('nullif(records.end_ms, 0)') }} as ends_at
from records
inner join {{ ref('mdm__current_winners') }} as winners
    on records.mdm_system = winners.mdm_system and records.object_id = winners.entity_id
