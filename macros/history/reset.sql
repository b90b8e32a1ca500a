{# dbt run-operation mdm_reset_history --args '{confirm: true}' #}
{% macro mdm_reset_history(confirm=false) -%}
    {% if confirm is true %}
        {% do mdm_lineage.mdm_forget_changes() %}
        {# The lineage now tells of a history that is gone, so erasures must wait for a build. #}
        {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_note_builds(['int_mdm__kept_links'])) %}
    {% endif %}
    {% for model_name, shapes in mdm_lineage.mdm_kept_tables().items() if not model_name.startswith('int_mdm__kept_erased') %}
        {% set relation = mdm_lineage.mdm_built_relation(model_name) %}
        {% if relation %}
            {% set id_column = mdm_lineage.mdm_shared_past_tables().get(model_name) %}
            {% set columns = ['mdm_system'] + [id_column, 'source_table'] | select('in', shapes) | list %}
            {% set rows_sql = mdm_lineage.mdm_rows_to_reset(relation, columns, id_column) %}
            {% set row_count = mdm_lineage.mdm_count_rows(rows_sql) %}
            {{ log(('Removing ' if confirm is true else 'Would remove ') ~ row_count ~ ' row(s) of ' ~ model_name, info=true) }}
            {% if confirm is true %}
                {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(relation, columns, 'select distinct * from (' ~ rows_sql ~ ') as going')) %}
            {% endif %}
        {% endif %}
    {% endfor %}
    {{ log(
        'Done. The list of erased ids stays. Run `dbt build` to start the history again.' if confirm is true
        else 'Nothing was changed. Add --args "{confirm: true}" to remove this history for good.',
        info=true
    ) }}
{%- endmacro %}


{# All but the shared past of erased Reltio ids, which staging would not give back. Tamr's starts again with the next publish. #}
{% macro mdm_rows_to_reset(relation, columns, id_column) -%}
    select kept.{{ columns | join(', kept.') }} from {{ relation }} as kept
    {% if id_column %}
        left join {{ mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') }} as erased
            on kept.mdm_system = erased.mdm_system and kept.{{ id_column }} = erased.entity_id
        where kept.mdm_system <> 'reltio' or (erased.entity_id is null {{ 'and ' ~ mdm_lineage.mdm_is_real_key('kept') if 'source_table' in columns }})
    {% endif %}
{%- endmacro %}
