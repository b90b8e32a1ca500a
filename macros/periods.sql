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


{# A condition: the period holds at that moment, or begins within the settle window after it. #}
{% macro mdm_holds_once_settled(period, at_ms) -%}
    {{ period }}.from_ms <= {{ at_ms }} + {{ mdm_lineage.mdm_settle_ms() }} and {{ at_ms }} < {{ period }}.to_ms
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
