{# Reads the var mdm_transliterate, so that the model that gathers names and the macro that joins them back agree. #}

{% macro mdm_transliterate_entries() %}
    {% set entries = var('mdm_transliterate', none) or [] %}
    {% set entries = [entries] if entries is mapping else entries %}
    {% set settings = ['name', 'table', 'source', 'schema', 'database', 'columns', 'country', 'country_column'] %}
    {% for entry in entries %}
        {% if entry is not mapping or not entry.get('table') or not entry.get('columns') %}
            {% do exceptions.raise_compiler_error(
                'mdm_transliterate is a list, and each entry needs a table and its columns, as in '
                ~ '[{table: customers, columns: {surname: last}}]. Got: ' ~ entries) %}
        {% endif %}
        {% for setting in entry if setting not in settings %}
            {% do exceptions.raise_compiler_error(
                'mdm_transliterate: ' ~ entry.table ~ ' has the unknown setting ' ~ setting
                ~ '. Choose from: ' ~ settings | join(', ') ~ '.') %}
        {% endfor %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}


{# One entry as SQL: its relation, and expressions over the alias user_table. #}
{% macro mdm_transliterate_table(entry) %}
    {% if entry.get('source') %}
        {% set relation = source(entry.source, entry.table) %}
    {% elif entry.get('schema') %}
        {% set relation = api.Relation.create(
            database=entry.get('database', target.database), schema=entry.schema, identifier=entry.table) %}
    {% else %}
        {% set relation = ref(entry.table) %}
    {% endif %}

    {% set listed = [entry.columns] if entry.columns is string else entry.columns %}
    {% set columns = {} %}
    {% for name in listed %}
        {% set part = (listed[name] if listed is mapping else none) or 'full' %}
        {% if part not in ['first', 'last', 'full'] %}
            {% do exceptions.raise_compiler_error(
                'mdm_transliterate: the column ' ~ name ~ ' must be first, last or full, not ' ~ part ~ '.') %}
        {% endif %}
        {% do columns.update({name: {
            'text': mdm_lineage.mdm_user_text(relation, name),
            'part': mdm_lineage.mdm_literal('' if part == 'full' else part)
        }}) %}
    {% endfor %}

    {# YAML reads an unquoted NO, for Norway, as false. #}
    {% set country = mdm_lineage.mdm_literal('NO' if entry.get('country') is false else entry.get('country') or '') %}
    {% if entry.get('country_column') %}
        {% set country = "coalesce(nullif(" ~ mdm_lineage.mdm_user_text(relation, entry.country_column)
            ~ ", ''), " ~ country ~ ")" %}
    {% endif %}
    {{ return({'relation': relation, 'columns': columns, 'country': country}) }}
{% endmacro %}


{% macro mdm_user_text(relation, name) %}
    {% set column = mdm_lineage.mdm_user_column(relation, name, 'mdm_transliterate') %}
    {{ return(mdm_lineage.mdm_plain_text('user_table.' ~ column)) }}
{% endmacro %}
