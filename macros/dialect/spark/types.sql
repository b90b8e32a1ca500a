{% macro spark__mdm_type(shape) -%}
    {%- if shape == 'timestamp' -%} timestamp_ntz
    {%- elif shape is string -%} {{ shape }}
    {%- elif shape is not mapping -%} array<{{ mdm_lineage.mdm_type(shape[0]) }}>
    {%- elif '*' in shape -%} map<string,{{ mdm_lineage.mdm_type(shape['*']) }}>
    {%- else -%} struct<{% for name, part in shape.items() %}`{{ name }}`:{{ mdm_lineage.mdm_type(part) }}{{ ',' if not loop.last }}{% endfor %}>
    {%- endif -%}
{%- endmacro %}


{% macro spark__mdm_cast(expression, shape, data_type) -%}
    {% set is_nested = mdm_lineage.mdm_type_kind(data_type) in ['list', 'mapping'] %}
    {% set target = mdm_lineage.mdm_type(shape) %}
    {% set text = 'cast(' ~ expression ~ ' as string)' %}
    {% if shape is not string %}
        {% if data_type == target | replace('`', '') | lower %}
            {{ expression }}
        {% else %}
            {# A struct is cast by the position of its fields, and a variant by their names. #}
            try_cast({{ 'to_variant_object(' ~ expression ~ ')' if is_nested else 'try_parse_json(' ~ text ~ ')' }} as {{ target }})
        {% endif %}
    {% elif is_nested %}
        try_cast(to_json({{ expression }}) as {{ target }})
    {% elif shape == 'millis' and data_type == 'timestamp' %}
        unix_millis({{ expression }})
    {% elif shape == 'millis' and data_type.startswith(('string', 'varchar', 'char', 'variant', 'timestamp', 'date')) %}
        {{ mdm_lineage.mdm_spark_text_millis('trim(' ~ text ~ ')') }}
    {% else %}
        try_cast({{ expression }} as {{ target }})
    {% endif %}
{%- endmacro %}


{# xxhash64 skips nulls and refuses maps, so it is given JSON. #}
{% macro spark__mdm_hash(expressions) -%}
    xxhash64(to_json(named_struct({% for expression in expressions %}'{{ loop.index }}', {{ expression }}{{ ', ' if not loop.last }}{% endfor %})))
{%- endmacro %}
