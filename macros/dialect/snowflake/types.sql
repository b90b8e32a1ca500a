{# Lists are ARRAYs, and structs and maps are OBJECTs. Their parts get a type when mdm_field reads them. #}
{% macro snowflake__mdm_type(shape) -%}
    {{ return('timestamp_ntz' if shape == 'timestamp' else shape if shape is string else 'object' if shape is mapping else 'array') }}
{%- endmacro %}


{#
    TRY_CAST takes only text. A VARIANT as text is its JSON, or its bare string, or null for a JSON null.
    A `part` is a VARIANT from inside another. Only a whole one may be a string that holds JSON.
#}
{% macro snowflake__mdm_cast(expression, shape, data_type) -%}
    {% set kind, is_variant = mdm_lineage.mdm_type_kind(data_type), data_type in ['variant', 'part'] %}
    {% set is_text, is_nested = kind == 'text', is_variant or kind in ['list', 'mapping'] %}
    {% set variant = expression if is_variant else 'to_variant(' ~ expression ~ ')' %}
    {% set text = expression if is_text else 'to_varchar(' ~ (variant if is_nested else expression) ~ ')' %}
    {% if shape is not string %}
        {% set parsed = 'try_parse_json(' ~ text ~ ')' %}
        {% set whole = 'case when is_varchar(' ~ variant ~ ') then ' ~ parsed ~ ' else ' ~ variant ~ ' end' %}
        as_{{ mdm_lineage.mdm_type(shape) }}({{ whole if data_type == 'variant' else variant if is_nested else parsed }})
    {% elif shape in ['text', 'json'] %}
        {{ mdm_lineage.mdm_exact('cast(' ~ text ~ ' as string)') if is_text else 'cast(' ~ text ~ ' as string)' }}
    {% elif shape == 'millis' and data_type.startswith('timestamp') %}
        {{ mdm_lineage.mdm_millis(expression) }}
    {% elif shape == 'millis' and data_type == 'date' %}
        {{ mdm_lineage.mdm_millis('cast(' ~ expression ~ ' as timestamp_ntz)') }}
    {% elif shape == 'millis' and (is_text or is_nested) %}
        {{ mdm_lineage.mdm_snowflake_text_millis('trim(' ~ text ~ ')') }}
    {% elif (shape, data_type) in [('boolean', 'boolean'), ('bigint', 'number'), ('millis', 'number')] %}
        cast({{ expression }} as {{ mdm_lineage.mdm_type(shape) }})
    {% else %}
        try_cast({{ text }} as {{ mdm_lineage.mdm_type(shape) }})
    {% endif %}
{%- endmacro %}


{% macro snowflake__mdm_hash(expressions) -%} hash({{ expressions | join(', ') }}) {%- endmacro %}


{% macro snowflake__mdm_has_type(value, name) -%}
    {{ return('false' if name == 'json' else 'is_' ~ name ~ '(to_variant(' ~ value ~ '))') }}
{%- endmacro %}
