{#
    The tables that hold a dataset, each as {'name', 'sql', 'columns'}: those called one of `names`, in any
    letter case, and those called `<type_prefix><Type>`, which also get a 'type'.
#}
{% macro mdm_find_tables(source_name, names, is_required=false, type_prefix=none) -%}
    {% set location = mdm_lineage.mdm_location(source_name) %}
    {% if not execute or not location %}
        {{ return([]) }}
    {% endif %}

    {% if 'path' in location %}
        {% set listed = {}.fromkeys(mdm_lineage.mdm_file_tables(location.path, source_name ~ '_path'), {}) %}
    {% else %}
        {% set listed = mdm_lineage.mdm_schema_tables(location.database, location.schema) %}
    {% endif %}
    {% set present = listed | map('lower') | list %}
    {% set wanted = names | map('lower') | list %}

    {% set tables = [] %}
    {% for name, table in listed.items() %}
        {# Snowflake's per-type views repeat the rows of the main table. #}
        {% set is_of_one_type = type_prefix and name.lower().startswith(type_prefix)
            and not name.lower().endswith('_landingtable')
            and not (name.lower().endswith('_ov') and name[:-3].lower() in present)
            and not (table.get('is_view') and wanted[0] in present) %}
        {% if name.lower() in wanted or is_of_one_type %}
            {% if 'path' in location %}
                {% set is_tamr = source_name == 'tamr' %}
                {% set table = mdm_lineage.mdm_file_table(location.path, name, var('tamr_csv', {}) if is_tamr else {}, is_tamr) %}
            {% endif %}
            {% do tables.append(dict(table, name=name, type=name[type_prefix | length:] if is_of_one_type else none)) %}
        {% endif %}
    {% endfor %}

    {% for name in names if is_required and name.lower() not in present and not (type_prefix and tables) %}
        {{ exceptions.raise_compiler_error(
            'Table `' ~ name ~ '`' ~ (' (or `' ~ type_prefix ~ '<Type>`)' if type_prefix else '') ~ ' is not in '
            ~ (location.values() | select | join('.')) ~ ', which holds: ' ~ (listed | join(', ') or 'nothing') ~ '. Check '
            ~ (source_name ~ '_path.' if 'path' in location else source_name ~ '_schema and ' ~ source_name ~ '_database.')
        ) }}
    {% endfor %}
    {{ return(tables) }}
{%- endmacro %}


{# The table's own spelling of the first of `names` that it has, or none. A column that holds an attribute does not count. #}
{% macro mdm_find_column(table, names) -%}
    {% for name in names %}
        {% for column in table.columns if column.lower() == name.lower() and column not in table.get('attribute_columns', []) %}
            {{ return(name if name in table.columns else column) }}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{%- endmacro %}
