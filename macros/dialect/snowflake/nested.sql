{% macro snowflake__mdm_field(expression, name, shape) -%}
    {{ mdm_lineage.mdm_cast('get(' ~ expression ~ ", '" ~ name ~ "')", shape, 'part') }}
{%- endmacro %}

{% macro snowflake__mdm_explode(relation, list, alias, shape) -%}
    select {{ relation }}.*, {{ mdm_lineage.mdm_cast('elements.value', shape, 'part') }} as {{ alias }}, elements.index + 1 as {{ alias }}_position
    from {{ relation }}, lateral flatten(input => {{ list }}) as elements
{%- endmacro %}

{% macro snowflake__mdm_explode_map(relation, map, alias) -%}
    select {{ relation }}.*, entries.key as {{ alias }}_name, entries.value as {{ alias }}
    from {{ relation }}, lateral flatten(input => {{ map }}) as entries
{%- endmacro %}

{% macro snowflake__mdm_list_to_json(list) -%} to_json({{ list }}) {%- endmacro %}
