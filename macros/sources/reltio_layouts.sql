{# A whole select over the tables of one kind of Reltio object, in whichever layout they come.
   Relations and interactions may well have no attributes, and then most layouts have no column for them. #}
{% macro mdm_read_reltio_objects(kind, type_prefix, extra_required) -%}
    {% set columns = mdm_lineage.mdm_object_columns() %}
    {% set required = ['object_uri', 'type_path', 'version', 'event_ms', ['is_deleted', 'is_active']] + extra_required %}
    {% set tables = mdm_lineage.mdm_find_tables('reltio', [kind], kind == 'entities', type_prefix) %}

    {% for table in tables %}
        {% set expressions = {} %}
        {% for alias in ['attributes', 'analytics_attributes'] %}
            {% set split = mdm_lineage.mdm_split_columns(table, columns[alias][1] ~ '_') %}
            {% do expressions.update({alias: split} if split else {}) %}
        {% endfor %}
        {% if table.type and 'attributes' not in expressions and not mdm_lineage.mdm_find_column(table, ['attributes']) %}
            {% set attributes = mdm_lineage.mdm_attribute_columns(table, columns) %}
            {% do table.update({'attribute_columns': attributes}) %}
            {% do expressions.update({'attributes': mdm_lineage.mdm_columns_to_json(attributes)}) if attributes %}
            {% set updated = mdm_lineage.mdm_find_column(table, ['updatedTime']) %}
            {% if updated and not mdm_lineage.mdm_find_column(table, ['timestamp']) %}
                {% do expressions.update({'event_ms': mdm_lineage.mdm_cast(mdm_lineage.mdm_quote(updated), 'millis', table.columns[updated])}) %}
            {% endif %}
            {% do table.update({'required': ['object_uri', ['version', 'event_ms']] + extra_required}) %}
        {% endif %}
        {% if table.type and not mdm_lineage.mdm_find_column(table, ['type']) %}
            {% do expressions.update({'type_path': mdm_lineage.mdm_literal(table.type)}) %}
        {% endif %}
        {% do table.update({'expressions': expressions}) %}
    {% endfor %}

    {{ mdm_lineage.mdm_read(tables, columns, required,
        'A known layout has uri, type, version, timestamp, deleted or active, and its attributes in `attributes`, '
        ~ 'in `attributes_<Type>`, or (in a table ' ~ type_prefix ~ '<Type>) in a column each.') }}
{%- endmacro %}


{# The split layout: the `<prefix><Type>` column of the row's own type, else the first that is filled. #}
{% macro mdm_split_columns(table, prefix) -%}
    {% set by_type = {} %}
    {% for name, data_type in table.columns.items() if name.lower().startswith(prefix.lower()) or name.lower() == prefix[:-1].lower() %}
        {% do by_type.update({name[prefix | length:] | lower: mdm_lineage.mdm_cast(mdm_lineage.mdm_quote(name), 'json', data_type)}) %}
    {% endfor %}
    {% set type_column = mdm_lineage.mdm_find_column(table, ['type']) %}
    {% if not by_type | select | list %}
        {{ return(none) }}
    {% endif %}
    coalesce(
        {% if type_column %}
            case lower({{ mdm_lineage.mdm_short_name(mdm_lineage.mdm_cast(mdm_lineage.mdm_quote(type_column), 'text', table.columns[type_column])) }})
                {% for type, json in by_type.items() %}when {{ mdm_lineage.mdm_literal(type) }} then {{ json }} {% endfor %}
            end,
        {% endif %}
        {{ by_type.values() | join(', ') }}, null
    )
{%- endmacro %}


{#
    The OV-only layout: every column that is not Reltio's own is an attribute. Its own begin with a small letter,
    so where the table keeps that spelling, `Active` and `EndDate` are attributes too.
#}
{% macro mdm_attribute_columns(table, columns) -%}
    {% set system_names = columns.values() | map(attribute=1) | map('lower') | list %}
    {% set attributes = {} %}
    {% for name, data_type in table.columns.items()
        if (name.lower() not in system_names or (name[0].isupper() and 'uri' in table.columns))
        and name not in ['id', 'insertedTime', 'ingestTime']
        and not name.lower().startswith(('_', 'analyticsattributes_')) %}
        {% do attributes.update({name: data_type}) %}
    {% endfor %}
    {{ return(attributes) }}
{%- endmacro %}
