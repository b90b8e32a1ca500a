{% set sameness = ['start_winner_id', 'end_winner_id', 'mdm_system', 'relation_type', 'status'] %}

with

links as (
    select * from {{ ref('int_mdm__standing_links') }}
),

resolved as (
    select
        relations.mdm_system,
        relations.object_id as relation_id,
        relations.object_type as relation_type,
        relations.start_id,
        relations.end_id,
        case when starts.entity_id is null then relations.start_id else starts.winner_id end as start_winner_id,
        case when ends.entity_id is null then relations.end_id else ends.winner_id end as end_winner_id,
        {{ mdm_lineage.mdm_status('relations', 'relations.is_linked') }} as status
    from {{ ref('int_mdm__latest_objects') }} as relations
    left join links as starts on relations.mdm_system = starts.mdm_system and relations.start_id = starts.entity_id
    left join links as ends on relations.mdm_system = ends.mdm_system and relations.end_id = ends.entity_id
    where relations.object_kind = 'relation'
),

-- Of relations that have become the same, the first id is the original.
repeated as (
    select {{ sameness | join(', ') }}, min(relation_id) as original_id
    from resolved
    where status not in ('merged', 'deleted') and start_winner_id is not null and end_winner_id is not null
    group by {{ sameness | join(', ') }}
    having count(*) > 1
)

select
    resolved.*,
    coalesce(resolved.relation_id <> repeated.original_id, false) as is_duplicate,
    coalesce(resolved.start_winner_id = resolved.end_winner_id, false) as is_self_loop
from resolved
left join repeated on {{ mdm_lineage.mdm_same(sameness, 'resolved', 'repeated') }}
