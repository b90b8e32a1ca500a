{# The table of one of our models as it stands before this run touches it, or none. It is no DAG edge. #}
{% macro mdm_built_relation(model_name) -%}
    {% if execute %}
        {% set node = graph.nodes.get('model.mdm_lineage.' ~ model_name) %}
        {% if not node and model_name in mdm_lineage.mdm_name_models() %}
            {% set node = graph.nodes['model.mdm_lineage.' ~ ('mdm__entities' if model_name.startswith('mdm__') else 'int_mdm__latest_objects')] %}
        {% endif %}
        {{ return(adapter.get_relation(node.database, node.schema, node.alias.replace(node.name, model_name)) if node else none) }}
    {% endif %}
    {{ return(none) }}
{%- endmacro %}


{# When names are switched off, dbt no longer lists these models. Their tables stay, beside the others of their layer. #}
{% macro mdm_name_models() -%}
    {{ return(['int_mdm__record_names', 'int_mdm__name_inputs', 'int_mdm__latin_names', 'int_mdm__spelling_changes', 'mdm__transliterated_names']) }}
{%- endmacro %}


{# The names of all our models that may have a table. #}
{% macro mdm_model_names() -%}
    {% set models = graph.nodes.values() | selectattr('package_name', 'equalto', 'mdm_lineage') | selectattr('resource_type', 'equalto', 'model') %}
    {{ return((models | map(attribute='name') | list + mdm_lineage.mdm_name_models()) | unique | sort) }}
{%- endmacro %}
