{#
    A whole select: for each merge, the first of its splits that parts its two ids. The CTE pairs a merge with
    splits of one of them, and names the other in `other_id`. They stay together if that one leaves too.
#}
{% macro mdm_first_partings(cte, merge_columns) -%}
    {% set merge = cte ~ '.' ~ merge_columns | join(', ' ~ cte ~ '.') %}
    select {{ merge }}, min({{ cte }}.split_ms) as undone_ms
    from {{ cte }}
    left join {{ ref('mdm_lineage', 'int_mdm__resolved_periods') }} as along
        on
            {{ cte }}.mdm_system = along.mdm_system
            and {{ cte }}.other_id = along.entity_id
            and {{ cte }}.new_winner_id = along.winner_id
            and {{ mdm_lineage.mdm_holds_once_settled('along', cte ~ '.split_ms') }}
    where {{ cte }}.split_ms >= {{ cte }}.merged_ms and {{ cte }}.new_winner_id <> {{ cte }}.other_id and along.entity_id is null
    group by {{ merge }}
{%- endmacro %}
