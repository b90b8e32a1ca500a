{# How mdm_explain reads the marts and lays out its lines. #}

{% macro mdm_explained_mart(name) -%}
    {% set relation = mdm_lineage.mdm_built_relation(name) %}
    {% if not relation %}
        {{ exceptions.raise_compiler_error('mdm_explain reads ' ~ name ~ ', which is not built yet. Run `dbt build` first.') }}
    {% endif %}
    {{ return(relation) }}
{%- endmacro %}

{# A mart's rows with these values. None matches anything, and empty text matches null. #}
{% macro mdm_explained_rows(name, filters, order_by, is_required=true) -%}
    {% if not is_required and not mdm_lineage.mdm_built_relation(name) %}
        {{ return([]) }}
    {% endif %}
    {% set query %}
        select * from {{ mdm_lineage.mdm_explained_mart(name) }}
        where true
        {% for column, text in filters.items() if text is not none %}
            and {{ column }} {{ 'is null' if text == '' else '= ' ~ mdm_lineage.mdm_literal(text) }}
        {% endfor %}
        order by {{ order_by }}
    {% endset %}
    {% set table = run_query(query) %}
    {% set rows = [] %}
    {% for row in table.rows %}
        {% do rows.append(dict(zip(table.column_names | map('lower'), row))) %}
    {% endfor %}
    {{ return(rows) }}
{%- endmacro %}

{% macro mdm_explained_time(moment) -%}
    {{ return((moment | string)[:19]) }}
{%- endmacro %}

{# `line_count` is for a caller that has made only the lines which are shown. #}
{% macro mdm_explained_section(title, lines, max_lines, line_count=none) -%}
    {% set shown, hidden = [title], (line_count or lines | length) - max_lines %}
    {% for line in lines[:max_lines] %}
        {% do shown.append('  ' ~ line) %}
    {% endfor %}
    {% if hidden > 0 %}
        {% do shown.append('  ... and ' ~ hidden ~ ' more. Raise max_lines to see them.') %}
    {% endif %}
    {{ return(shown + [''] if lines else []) }}
{%- endmacro %}
