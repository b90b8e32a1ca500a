{% macro mdm_rekey_keys(
    relation, mdm_system, key_column, source_name=none, source_name_column=none,
    source_table=none, source_table_column=none, at_column=none, prefix=''
) -%}
    {% if (source_name is none) == (source_name_column is none) or (source_table is not none and source_table_column is not none) %}
        {{ exceptions.raise_compiler_error(
            'mdm_rekey_keys needs either source_name or source_name_column, and at most one of source_table and source_table_column.'
        ) }}
    {% endif %}

    {% set system = mdm_lineage.mdm_system_literal(mdm_system) %}
    {% set key = mdm_lineage.mdm_fact_text(relation, key_column) %}
    {% set parts, wanted = {}, ['mdm_system = ' ~ system] %}
    {% for part, text, column in [('source_name', source_name, source_name_column), ('source_table', source_table, source_table_column)] %}
        {% if column is not none %}
            {% do parts.update({part: 'coalesce(' ~ mdm_lineage.mdm_fact_text(relation, column) ~ ", '')"}) %}
        {% elif text is not none %}
            {% do wanted.append('coalesce(' ~ part ~ ", '') = " ~ mdm_lineage.mdm_literal(text)) %}
        {% endif %}
    {% endfor %}
    {% do parts.update({'source_key': key}) %}
    {% set question, key_parts = parts | join(', '), mdm_lineage.mdm_key_columns()[1:] %}
    {% set select_keys = "select coalesce(source_name, '') as source_name, coalesce(source_table, '') as source_table, source_key, winner_id" %}

    {% call mdm_lineage.mdm_rekey(relation, system, parts, at_column, prefix) %}
        mdm_keys as (
            {{ select_keys }} from {{ ref('mdm_lineage', 'mdm__source_keys') }}
            where {{ wanted | join(' and ') }} and source_key in (select {{ key }} from {{ relation }} as facts)
        ),

        {# With no source table given, several keys may match. They must agree. #}
        mdm_known as (
            select
                {{ question }},
                count(*) as key_count,
                {% if at_column %}
                    {{ mdm_lineage.mdm_null('text') }}
                {% else %}
                    case when count(*) = count(winner_id) and min(winner_id) = max(winner_id) then min(winner_id) end
                {% endif %} as winner_id
            from mdm_keys
            group by {{ question }}
        )
        {%- if at_column %},

            {# A source uses a key before the master data system hears of it, so the first period reaches back. #}
            mdm_key_periods as (
                select
                    periods.{{ parts | join(', periods.') }}, known.key_count, periods.winner_id, periods.to_ms,
                    case
                        when periods.from_ms = min(periods.from_ms) over (partition by periods.{{ key_parts | join(', periods.') }})
                            then {{ mdm_lineage.mdm_dawn() }}
                        else periods.from_ms
                    end as from_ms
                from (
                    {{ select_keys }}, {{ mdm_lineage.mdm_valid_millis() }} from {{ ref('mdm_lineage', 'mdm__source_key_history') }}
                    where {{ wanted | join(' and ') }}
                ) as periods
                inner join mdm_keys on {{ mdm_lineage.mdm_equal(key_parts, 'periods', 'mdm_keys') }}
                inner join mdm_known as known on {{ mdm_lineage.mdm_equal(parts, 'periods', 'known') }}
            ),

            mdm_votes as (
                select *, 1 as weight from mdm_key_periods
                where key_count > 1
            ),

            mdm_periods as (
                select {{ question }}, winner_id, from_ms, to_ms from mdm_key_periods
                where key_count = 1
                union all
                select {{ question }}, winner_id, from_ms, to_ms
                from ({{ mdm_lineage.mdm_running_totals('mdm_votes', question ~ ', key_count, winner_id') }}) as totals
                where total = key_count
            )
        {% endif %}
    {% endcall %}
{%- endmacro %}
