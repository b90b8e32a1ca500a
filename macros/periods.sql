{# A whole select: the periods of a CTE, with those that touch and have the same `value` joined into one. #}
{% macro mdm_join_periods(cte, owner, value, flags=[]) -%}
    {% set in_order = 'partition by ' ~ owner ~ ' order by from_ms' %}
    select
        {{ owner }}, {{ value }}, min(from_ms) as from_ms, max(to_ms) as to_ms
        {%- for flag in flags %}, max({{ flag }}) as {{ flag }}{% endfor %}
    from (
        select *, sum(is_break) over ({{ in_order }} rows between unbounded preceding and current row) as run_no
        from (
            select
                *,
                case when lag(to_ms) over ({{ in_order }}) = from_ms and lag({{ value }}) over ({{ in_order }}) = {{ value }} then 0 else 1 end as is_break
            from {{ cte }}
        ) as breaks
    ) as runs
    group by {{ owner }}, {{ value }}, run_no
{%- endmacro %}


{#
    A whole select: each distinct `id`, `winner` and `at_ms` of a CTE, if the id resolves to that winner
    at that moment or within the settle window after it.
#}
{% macro mdm_resolving_once_settled(cte, id, winner, at_ms) -%}
    {% set questions %}
        (
            select distinct mdm_system, {{ id }} as asked_id, {{ winner }} as expected_id, {{ at_ms }} as from_ms,
                {{ at_ms }} + {{ mdm_lineage.mdm_settle_ms() }} + 1 as to_ms
            from {{ cte }}
        )
    {% endset %}
    select distinct mdm_system, asked_id as {{ id }}, expected_id as {{ winner }}, from_ms as {{ at_ms }}
    from (
        {{ mdm_lineage.mdm_overlaps(questions, 'asked_id', ref('mdm_lineage', 'int_mdm__resolved_periods'), 'entity_id', ['winner_id']) }}
    ) as answers
    where winner_id = expected_id
{%- endmacro %}


{# A chain's history grows with the square of its depth, so an absurd one is refused before it is walked. #}
{% macro mdm_check_chain_depth() -%}
    {% set standing = ref('mdm_lineage', 'int_mdm__standing_links') %}
    {% if mdm_lineage.mdm_is_building() %}
        {% set limit = mdm_lineage.mdm_max_chain_depth() %}
        {% for (winner_id,) in run_query('select distinct winner_id from ' ~ standing ~ ' where depth = ' ~ (limit + 1)).rows %}
            {{ exceptions.raise_compiler_error(
                'A chain of links under ' ~ winner_id ~ ' is more than ' ~ limit ~ ' deep, which is the limit for the history marts.'
            ) }}
        {% endfor %}
    {% endif %}
{%- endmacro %}
