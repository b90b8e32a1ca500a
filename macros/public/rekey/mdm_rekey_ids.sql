{% macro mdm_rekey_ids(relation, mdm_system, id_column, at_column=none, prefix='') -%}
    {% set id = mdm_lineage.mdm_fact_text(relation, id_column) %}
    {% set system = mdm_lineage.mdm_system_literal(mdm_system) %}
    {% set parts = {'entity_id': 'coalesce(' ~ mdm_lineage.mdm_bare_id(id) ~ ', ' ~ id ~ ')'} %}

    {% call mdm_lineage.mdm_rekey(relation, system, parts, at_column, prefix, if_unknown=id) %}
        mdm_known as (
            select entity_id, {{ 'entity_id as' if at_column }} winner_id from {{ ref('mdm_lineage', 'mdm__current_winners') }}
            where mdm_system = {{ system }}
        )
        {%- if at_column %},

            mdm_resolved as (
                select entity_id, winner_id, {{ mdm_lineage.mdm_valid_millis() }} from {{ ref('mdm_lineage', 'mdm__winner_history') }}
                where mdm_system = {{ system }}
            ),

            {# An id that is merged but has no period was in a cycle. #}
            mdm_unresolved as (
                select entity_id, from_ms, to_ms, 1 as weight from {{ ref('mdm_lineage', 'int_mdm__spells') }}
                where mdm_system = {{ system }}
                union all
                select entity_id, from_ms, to_ms, -1 from mdm_resolved
            ),

            mdm_periods as (
                select * from mdm_resolved
                union all
                select entity_id, null, from_ms, to_ms from ({{ mdm_lineage.mdm_running_totals('mdm_unresolved', 'entity_id') }}) as totals
                where total > 0
            )
        {% endif %}
    {% endcall %}
{%- endmacro %}
