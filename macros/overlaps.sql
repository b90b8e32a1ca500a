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
    {% set owner, dawn = 'mdm_system, ' ~ period_id, mdm_lineage.mdm_dawn() %}
    with

    mdm_busy_periods as (
        select
            {{ owner }}, from_ms,
            row_number() over (partition by {{ owner }} order by from_ms) - 1 as period_no,
            cast(ceil(sqrt(count(*) over (partition by {{ owner }}))) as bigint) as era_length
        from {{ periods }}
        where {{ mdm_lineage.mdm_in_few(period_id, 'select ' ~ period_id ~ ' from ' ~ periods ~ ' group by ' ~ period_id ~ ' having count(*) > 32') }}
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
                {{ mdm_lineage.mdm_equal(['mdm_system', period_id], 'periods', 'eras') }}
                and eras.era_ms <= periods.to_ms and periods.from_ms < eras.era_end_ms
    )

    select
        spans.*, periods.from_ms as period_from_ms, periods.to_ms as period_to_ms
        {%- for column in columns %}, periods.{{ column }}{% endfor %}
    from {{ spans }} as spans
    left join mdm_eras as eras
        on
            spans.mdm_system = eras.mdm_system and spans.{{ span_id }} = eras.{{ period_id }}
            and eras.era_ms < spans.to_ms and spans.from_ms < eras.era_end_ms
    {{ join }} join mdm_periods_by_era as periods
        on
            spans.mdm_system = periods.mdm_system and spans.{{ span_id }} = periods.{{ period_id }}
            and coalesce(eras.era_ms, {{ dawn }}) = periods.era_ms
            and spans.from_ms < periods.to_ms and periods.from_ms < spans.to_ms
            {#- A pair counts in the era in which its overlap begins. #}
            and greatest(spans.from_ms, periods.from_ms) >= periods.era_ms
{%- endmacro %}


{# Select items: the span of one millisecond. #}
{% macro mdm_instant(at_ms) -%}
    {{ at_ms }} as from_ms, {{ at_ms }} + 1 as to_ms
{%- endmacro %}
