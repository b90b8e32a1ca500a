{{ config(materialized='ephemeral') }}

with

pointers as (
    {% for side in ['start', 'end'] %}
        select mdm_system, 'dangling_relation' as issue_type, relation_id as object_id, '{{ side }}' as side, {{ side }}_id as entity_id
        from {{ ref('mdm__relations') }}
        where status not in ('merged', 'deleted')

        union all
    {% endfor %}
    select mdm_system, 'dangling_member', interaction_id, 'member', entity_id
    from {{ ref('mdm__interaction_members') }}
)

select
    pointers.mdm_system,
    pointers.issue_type,
    pointers.object_id,
    'Its ' || pointers.side || ' ' || coalesce(pointers.entity_id || ' is no known id.', 'has no readable id.') as detail
from pointers
left join {{ ref('mdm__current_winners') }} as winners
    on pointers.mdm_system = winners.mdm_system and pointers.entity_id = winners.entity_id
where winners.entity_id is null

union all

{% for id, other in [('entity_id', 'rival_id'), ('rival_id', 'entity_id')] %}
    {{ 'union all' if not loop.first }}
    select mdm_system, 'key_on_two_records', {{ id }}, 'It shares a key of source ' || coalesce(source_name, '(none)') || ' with ' || {{ other }} || '.'
    from {{ ref('int_mdm__key_contests') }} as contests
    where rival_id is not null and to_ms = {{ mdm_lineage.mdm_forever() }} and {{ mdm_lineage.mdm_survives('contests', other) }}
{% endfor %}
