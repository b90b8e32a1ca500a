{#
    A shape names a type on every engine: 'text', 'bigint', 'boolean', 'millis' (epoch milliseconds),
    'json' (JSON text), 'timestamp', [shape] for a list, {'*': shape} for a map, {name: shape} for a struct.
#}

{% macro mdm_type(shape) -%}
    {% set plain = {'text': 'string', 'json': 'string', 'millis': 'bigint', 'bigint': 'bigint', 'boolean': 'boolean'} %}
    {{ return(plain[shape] if shape is string and shape in plain else adapter.dispatch('mdm_type', 'mdm_lineage')(shape)) }}
{%- endmacro %}

{% macro duckdb__mdm_type(shape) -%}
    {%- if shape is string -%} {{ shape }}
    {%- elif shape is not mapping -%} {{ mdm_lineage.mdm_type(shape[0]) }}[]
    {%- elif '*' in shape -%} map(string, {{ mdm_lineage.mdm_type(shape['*']) }})
    {%- else -%} struct({% for name, part in shape.items() %}"{{ name }}" {{ mdm_lineage.mdm_type(part) }}{{ ', ' if not loop.last }}{% endfor %})
    {%- endif -%}
{%- endmacro %}


{% macro mdm_null(shape) -%}
    cast(null as {{ mdm_lineage.mdm_type(shape) }})
{%- endmacro %}


{# What a column of any engine's type holds: 'text', a 'list', a 'mapping', 'anything', or else a 'scalar'. #}
{% macro mdm_type_kind(data_type) -%}
    {% set name = 'array' if data_type.endswith(']') else modules.re.split('[(< ]', data_type | lower)[0] %}
    {{ return({
        'string': 'text', 'varchar': 'text', 'text': 'text', 'array': 'list',
        'struct': 'mapping', 'map': 'mapping', 'object': 'mapping', 'json': 'anything', 'variant': 'anything'
    }.get(name, 'scalar')) }}
{%- endmacro %}


{# Reads an expression of any engine type as a shape. What cannot be read gives null, never an error. Text loses its collation. #}
{% macro mdm_cast(expression, shape, data_type='string') -%}
    {{ return(adapter.dispatch('mdm_cast', 'mdm_lineage')(expression, shape, data_type | lower) | trim) }}
{%- endmacro %}

{# `varchar` is text that is known to have no collation. #}
{% macro duckdb__mdm_cast(expression, shape, data_type) -%}
    {% set kind = mdm_lineage.mdm_type_kind(data_type) %}
    {% set is_text = kind == 'text' %}
    {% set target = mdm_lineage.mdm_type(shape) %}
    {% set json = 'cast(cast(' ~ expression ~ ' as json) as string)' %}
    {# A cast from JSON to text keeps a string's quotes, at any depth. `->>` drops them, but respells numbers. #}
    {% if data_type == 'json' %}
        {% set text = "case when starts_with(" ~ json ~ ", '\"') then try(" ~ expression ~ " ->> '$') else nullif(" ~ json ~ ", 'null') end" %}
        {{ mdm_lineage.mdm_cast(text, shape, 'varchar') }}
    {% elif data_type == 'variant' %}
        {{ mdm_lineage.mdm_cast('(cast(' ~ expression ~ " as json) ->> '$')", shape, 'varchar') }}
    {% elif data_type == 'blob' %}
        {{ mdm_lineage.mdm_cast('coalesce(try(decode(' ~ expression ~ ')), cast(' ~ expression ~ ' as string))', shape, 'varchar') }}
    {% elif shape == 'boolean' and is_text %}
        try_cast(trim({{ expression }}) as boolean)
    {% elif shape is not string and (is_text or modules.re.search('json[,)[]', data_type)) %}
        try(from_json({{ expression if is_text else json }}, {{ mdm_lineage.mdm_literal(tojson(target)) }}))
    {% elif shape == 'json' and kind in ['list', 'mapping'] %}
        {{ json }}
    {% elif shape == 'millis' and (is_text or data_type.startswith(('timestamp', 'date'))) %}
        {% set text = 'trim(cast(' ~ expression ~ ' as string))' %}
        coalesce(try_cast({{ text }} as bigint), {{ mdm_lineage.mdm_duckdb_text_epoch(text, 'epoch_ms') }})
    {% elif target == 'string' and data_type == 'string' %}
        {{ mdm_lineage.mdm_exact('cast(' ~ expression ~ ' as string)') }}
    {% elif data_type == {'string': 'varchar'}.get(target, target) %}
        {{ expression }}
    {% else %}
        try_cast({{ expression }} as {{ target }})
    {% endif %}
{%- endmacro %}


{# A 64-bit fingerprint. It may differ between engines and their releases, so kept history holds none. #}
{% macro mdm_hash(expressions) -%}
    {{ return(adapter.dispatch('mdm_hash', 'mdm_lineage')(expressions)) }}
{%- endmacro %}

{% macro duckdb__mdm_hash(expressions) -%}
    cast(hash({{ expressions | join(', ') }}) >> 1 as bigint)
{%- endmacro %}


{# A condition, for a value whose type is not known until the query runs. `name` is 'decimal', 'double' or 'json'. #}
{% macro mdm_has_type(value, name) -%}
    {{ return(adapter.dispatch('mdm_has_type', 'mdm_lineage')(value, name)) }}
{%- endmacro %}

{% macro default__mdm_has_type(value, name) -%} lower(split_part(typeof({{ value }}), '(', 1)) = '{{ name }}' {%- endmacro %}
