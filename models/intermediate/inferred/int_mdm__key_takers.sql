{{ config(materialized='ephemeral') }}

select
    holdings.mdm_system, holdings.owner_id, holdings.entity_id as taker_id,
    min(holdings.event_ms) as since_ms,
    min(case when holdings.is_owner_sure then sides.at_ms end) as taken_along_ms
from {{ ref('int_mdm__key_owners') }} as holdings
left join {{ ref('int_mdm__split_sides') }} as sides
    on holdings.mdm_system = sides.mdm_system and holdings.entity_id = sides.split_id and {{ mdm_lineage.mdm_is_near('sides', 'holdings.event_ms') }}
where holdings.entity_id <> holdings.owner_id
group by holdings.mdm_system, holdings.owner_id, holdings.entity_id
