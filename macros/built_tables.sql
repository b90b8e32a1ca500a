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


{# The same, but only if it can be written to. Where an engine cannot clone a table, `dbt clone` leaves a view. #}
{% macro mdm_own_table(model_name) -%}
    {% set relation = mdm_lineage.mdm_built_relation(model_name) %}
    {{ return(relation if relation and not relation.is_view else none) }}
{%- endmacro %}


{# While `dbt clone` makes those views it runs the models' hooks, and in no order. #}
{% macro mdm_is_building() -%}
    {{ return(execute and flags.WHICH != 'clone') }}
{%- endmacro %}


{# The nodes of our models that a model reads, directly or not. #}
{% macro mdm_ancestors(model_name) -%}
    {% set ids, nodes = graph.nodes['model.mdm_lineage.' ~ model_name].depends_on.nodes | list, [] %}
    {% for id in ids if id.startswith('model.mdm_lineage.') %}
        {% do nodes.append(graph.nodes[id]) %}
        {% do ids.extend(graph.nodes[id].depends_on.nodes | reject('in', ids) | list) %}
    {% endfor %}
    {{ return(nodes) }}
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
