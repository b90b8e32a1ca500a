{% set pending = mdm_lineage.mdm_incremental(['interaction_id', 'entity_id']) %}

with

listed as (
    select * from {{ ref('stg_reltio__members') }}
    where {{ mdm_lineage.mdm_is_pending('interaction_id', pending) }} or {{ mdm_lineage.mdm_is_pending('entity_id', pending) }}
),

members as (
    select distinct listed.mdm_system, listed.interaction_id, interactions.object_type as interaction_type, listed.role, listed.entity_id
    from listed
    inner join {{ ref('int_mdm__latest_objects') }} as interactions
        on listed.interaction_id = interactions.object_id and listed.version_key = interactions.version_key
    where interactions.object_kind = 'interaction' and not interactions.is_deleted
)

select
    members.*,
    case when links.entity_id is null then members.entity_id else links.winner_id end as winner_id
from members
left join {{ ref('int_mdm__standing_links') }} as links
    on members.mdm_system = links.mdm_system and members.entity_id = links.entity_id
