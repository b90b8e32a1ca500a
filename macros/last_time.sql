{#
    A whole select: each of the `removals` with `last_ms`, the latest of its loser's `times` that is not after `until_ms`.
    `times` has mdm_system, entity_id and event_ms. One sort serves, where a join would compare every pair of an id's rows.
#}
{% macro mdm_last_time(removals, until_ms, times) -%}
    {% set carried = 'mdm_system, loser_id, row_no, at_ms, linked_since_ms' %}
    select * from (
        select {{ carried }}, max(event_ms) over (partition by mdm_system, loser_id order by sort_ms) as last_ms
        from (
            select {{ carried }}, {{ until_ms }} as sort_ms, {{ mdm_lineage.mdm_null('bigint') }} as event_ms from {{ removals }}
            union all
            select mdm_system, entity_id, null, null, null, event_ms, event_ms from {{ times }}
        ) as timeline
    ) as dated
    where row_no is not null
{%- endmacro %}
