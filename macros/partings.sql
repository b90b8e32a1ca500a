{#
    A whole select: for each merge, the first of its splits that parts its two ids. The CTE pairs a merge with
    splits of one of them, and names the other in `other_id`. They stay together if that one leaves too.
#}
{% macro mdm_first_partings(cte, merge_columns) -%}
    {% set merge = cte ~ '.' ~ merge_columns | join(', ' ~ cte ~ '.') %}
    select {{ merge }}, min({{ cte }}.split_ms) as undone_ms
    from {{ cte }}
    left join ({{ mdm_lineage.mdm_resolving_once_settled(cte, 'other_id', 'new_winner_id', 'split_ms') }}) as along
        on {{ mdm_lineage.mdm_equal(['mdm_system', 'other_id', 'new_winner_id', 'split_ms'], cte, 'along') }}
    where {{ cte }}.split_ms >= {{ cte }}.merged_ms and {{ cte }}.new_winner_id <> {{ cte }}.other_id and along.other_id is null
    group by {{ merge }}
{%- endmacro %}
