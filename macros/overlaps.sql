{#
    A join on an id and a range of time compares each of the id's rows on one side with each on the other. So the time
    of an id with many periods is cut into eras, at every nth of n * n periods, and only rows of one era are compared.
#}

{#
    A whole select: each row of `spans`, beside each row of `periods` that has its id and overlaps it. Both have
    mdm_system, from_ms and to_ms. A period gives its `columns`, period_from_ms and period_to_ms.
    A left join needs spans of one millisecond, or periods with no gap from mdm_dawn() to mdm_forever().
#}
{% macro mdm_overlaps(spans, span_id, periods, period_id, columns=[], join='inner') -%}
    {% set owner = {'mdm_system': 'spans.mdm_system', period_id: 'spans.' ~ span_id} %}
    with

    {{ mdm_lineage.mdm_eras(periods, owner | list) }}

    select
        spans.*, periods.from_ms as period_from_ms, periods.to_ms as period_to_ms
        {%- for column in columns %}, periods.{{ column }}{% endfor %}
    from {{ spans }} as spans
    {{ mdm_lineage.mdm_join_by_era(owner, 'spans.from_ms', 'spans.to_ms', join) }}
{%- endmacro %}


{# The CTEs that mdm_join_by_era reads. `owner_columns` say whose a period is. #}
{% macro mdm_eras(periods, owner_columns) -%}
    {% set owner, dawn = owner_columns | join(', '), mdm_lineage.mdm_dawn() %}
    {% set own = 'periods.' ~ owner_columns | join(', periods.') %}
    {# A join, since Spark pushes `in` down into each branch of a union, and can then miscount its partitions. #}
    mdm_busy_periods as (
        select
            {{ own }}, periods.from_ms, busy.era_length,
            row_number() over (partition by {{ own }} order by periods.from_ms) - 1 as period_no
        from {{ periods }} as periods
        inner join (
            select {{ owner }}, cast(ceil(sqrt(count(*))) as bigint) as era_length from {{ periods }}
            group by {{ owner }}
            having count(*) > 32
        ) as busy on {{ mdm_lineage.mdm_equal(owner_columns, 'periods', 'busy') }}
    ),

    mdm_eras as (
        select *, coalesce(lead(era_ms) over (partition by {{ owner }} order by era_ms), {{ mdm_lineage.mdm_forever() }}) as era_end_ms
        from (
            select distinct {{ owner }}, case when period_no = 0 then {{ dawn }} else from_ms end as era_ms
            from mdm_busy_periods
            where period_no % era_length = 0
        ) as cuts
    ),

    mdm_periods_by_era as (
        select periods.*, coalesce(eras.era_ms, {{ dawn }}) as era_ms
        from {{ periods }} as periods
        left join mdm_eras as eras
            on
                {{ mdm_lineage.mdm_equal(owner_columns, 'periods', 'eras') }}
                and eras.era_ms <= periods.to_ms and periods.from_ms < eras.era_end_ms
    )
{%- endmacro %}


{# Joins that add the overlapping `periods`. `owner` maps each of the owner's columns to what it must equal. #}
{% macro mdm_join_by_era(owner, from_ms, to_ms, join) -%}
    left join mdm_eras as eras
        on
            {% for column, value in owner.items() %}{{ value }} = eras.{{ column }} and {% endfor %}
            eras.era_ms < {{ to_ms }} and {{ from_ms }} < eras.era_end_ms
    {{ join }} join mdm_periods_by_era as periods
        on
            {% for column, value in owner.items() %}{{ value }} = periods.{{ column }} and {% endfor %}
            coalesce(eras.era_ms, {{ mdm_lineage.mdm_dawn() }}) = periods.era_ms
            and {{ from_ms }} < periods.to_ms and periods.from_ms < {{ to_ms }}
            {#- A pair counts in the era in which its overlap begins. #}
            and greatest({{ from_ms }}, periods.from_ms) >= periods.era_ms
{%- endmacro %}


{# Select items: the span of one millisecond. #}
{% macro mdm_instant(at_ms) -%}
    {{ at_ms }} as from_ms, {{ at_ms }} + 1 as to_ms
{%- endmacro %}
