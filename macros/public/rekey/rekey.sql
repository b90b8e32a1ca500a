{#
    What the two re-keying macros share. `parts` map each column of the question to its value in the facts.
    The caller writes two CTEs with those columns, and each fact meets at most one row of either:

    mdm_known    a row for each question that has an answer, with the winner_id that holds outside its periods
    mdm_periods  with `at_column`: a winner_id, from_ms and to_ms. Those of one question never overlap.
#}
{% macro mdm_rekey(relation, system, parts, at_column, prefix, if_unknown='null') -%}
    {% set answers = [prefix ~ 'winner_id', prefix ~ 'is_known'] + ([prefix ~ 'is_before_history'] if at_column else []) %}
    {% do mdm_lineage.mdm_require_new_columns(relation, answers, 'Give the re-keying macro a prefix for the columns that it adds.') %}
    {% set asked = {} %}
    {% for part in parts %}{% do asked.update({part: 'facts.mdm_asked_' ~ part}) %}{% endfor %}
    {% set added = dict(parts, ms=mdm_lineage.mdm_fact_millis(relation, at_column)) if at_column else parts %}
    {% set is_known = 'known.' ~ parts | list | last ~ ' is not null' %}
    {% set at_ms, forever = 'facts.mdm_asked_ms', mdm_lineage.mdm_forever() %}
    {% set has_no_time = mdm_lineage.mdm_fact_has_no_time(relation, at_column, at_ms) if at_column %}
    with

    mdm_facts as (
        select facts.*{% for name, value in added.items() %}, {{ value }} as mdm_asked_{{ name }}{% endfor %}
        from {{ relation }} as facts
    ),

    {{ caller() }}
    {%- if at_column %},

        {{ mdm_lineage.mdm_eras('mdm_periods', parts | list) }}
    {% endif %}

    select
        facts.* {{ mdm_lineage.mdm_leave_out() }} (mdm_asked_{{ added | join(', mdm_asked_') }}),
        case
            {% if at_column %}
                when {{ has_no_time }} then null
                when {{ is_known }} and periods.from_ms is not null then periods.winner_id
            {% endif %}
            when {{ is_known }} then known.winner_id
            else {{ if_unknown }}
        end as {{ mdm_lineage.mdm_user_alias(prefix ~ 'winner_id') }},
        {{ is_known }} as {{ mdm_lineage.mdm_user_alias(prefix ~ 'is_known') }}
        {%- if at_column %},
            {{ has_no_time }} or coalesce({{ at_ms }} < (
                select min({{ mdm_lineage.mdm_millis('history_kept_from') }}) from {{ ref('mdm_lineage', 'mdm__coverage') }}
                where mdm_system = {{ system }}
            ), true) as {{ mdm_lineage.mdm_user_alias(prefix ~ 'is_before_history') }}
        {%- endif %}
    from mdm_facts as facts
    left join mdm_known as known on {% for part, value in asked.items() %}{{ value }} = known.{{ part }}{{ ' and ' if not loop.last }}{% endfor %}
    {{ mdm_lineage.mdm_join_by_era(asked, at_ms, 'least(' ~ at_ms ~ ', ' ~ forever ~ ') + 1', 'left') if at_column }}
{%- endmacro %}


{# A whole select: the times in which the `weight`s of an owner's `spans` have one sum, with that sum as `total`. #}
{% macro mdm_running_totals(spans, owner) -%}
    {% set in_order = 'partition by ' ~ owner ~ ' order by at_ms' %}
    select
        {{ owner }},
        at_ms as from_ms,
        lead(at_ms) over ({{ in_order }}) as to_ms,
        sum(step) over ({{ in_order }} rows between unbounded preceding and current row) as total
    from (
        select {{ owner }}, at_ms, sum(weight) as step
        from (
            select {{ owner }}, case when sides.side = 1 then from_ms else to_ms end as at_ms, sides.side * weight as weight
            from {{ spans }}
            cross join (values (1), (-1)) as sides (side)
        ) as edges
        group by {{ owner }}, at_ms
        having sum(weight) <> 0
    ) as steps
{%- endmacro %}


{# Select items: a mart's period in milliseconds. #}
{% macro mdm_valid_millis() -%}
    {{ mdm_lineage.mdm_millis('valid_from') }} as from_ms,
    coalesce({{ mdm_lineage.mdm_millis('valid_to') }}, {{ mdm_lineage.mdm_forever() }}) as to_ms
{%- endmacro %}
