with

not_live as (
    select * from {{ ref('mdm__current_winners') }}
    where status <> 'live'
),

records as (
    select records.mdm_system, records.object_type as entity_type, records.rows_received, coalesce(not_live.status, 'live') as status
    from {{ ref('int_mdm__latest_objects') }} as records
    left join not_live on records.mdm_system = not_live.mdm_system and records.object_id = not_live.entity_id
    where records.object_kind = 'entity'

    union all

    select mdm_system, object_type, 1, null
    from {{ ref('int_mdm__objects') }}
    where object_kind = 'entity' and object_id is null
)

select
    mdm_system,
    entity_type,
    cast(sum(rows_received) as bigint) as rows_received,
    cast(count(status) as bigint) as distinct_ids,
    {% for status in ['merged', 'deleted', 'ended', 'not_started'] %}
        cast(count(case when status = '{{ status }}' then 1 end) as bigint) as {{ status }},
    {% endfor %}
    cast(count(case when status = 'live' then 1 end) as bigint) as live
from records
group by mdm_system, entity_type
