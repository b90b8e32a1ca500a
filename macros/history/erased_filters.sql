{# The conditions that keep erased people from coming back. #}

{% macro mdm_not_erased(mdm_system, id) -%}
    coalesce({{ id }}, '') not in (
        select erased.entity_id from {{ ref('mdm_lineage', 'int_mdm__kept_erased_ids') }} as erased
        where erased.mdm_system = '{{ mdm_system }}'
    )
{%- endmacro %}

{# A join to a record's rows from a time when it held an erased id's values or keys. #}
{% macro mdm_join_erased_periods(id, event_ms, periods=none) -%}
    {% set earlier = 'partition by host_id order by from_ms, to_ms rows between unbounded preceding and 1 preceding' -%}
    left join (
        {#- Periods overlap, and a row must meet only one. #}
        select
            host_id, to_ms,
            greatest(from_ms, coalesce(max(to_ms) over ({{ earlier }}), from_ms)) as since_ms
        from {{ periods or ref('mdm_lineage', 'int_mdm__kept_erased_periods') }} as erased_periods
    ) as hosted
        on hosted.host_id = {{ id }} and {{ event_ms }} >= hosted.since_ms and {{ event_ms }} < hosted.to_ms
{%- endmacro %}

{# After staging: kept history and lineage still have the erased ids of a shared past. #}
{% macro mdm_survives(alias, column) -%}
    not exists (
        select 1 from {{ ref('mdm_lineage', 'int_mdm__kept_erased_ids') }} as erased
        where erased.mdm_system = {{ alias }}.mdm_system and erased.entity_id = {{ alias }}.{{ column }}
    )
{%- endmacro %}

{# The source_table of the numbers that stand for erased keys. Only inference reads them. #}
{% macro mdm_masked_table() -%} 'mdm_erased' {%- endmacro %}

{% macro mdm_is_real_key(alias) -%} {{ alias }}.source_table is distinct from {{ mdm_lineage.mdm_masked_table() }} {%- endmacro %}
