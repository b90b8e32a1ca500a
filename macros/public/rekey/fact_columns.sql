{# A column of the facts, which are a relation or the name of a CTE. #}
{% macro mdm_fact_column(relation, name) -%}
    {% set is_cte = relation is string or relation.is_cte %}
    {{ return('facts.' ~ (mdm_lineage.mdm_user_alias(name) if is_cte else mdm_lineage.mdm_user_column(relation, name, 'Re-keying'))) }}
{%- endmacro %}

{% macro mdm_fact_text(relation, name) -%}
    {{ return('cast(' ~ mdm_lineage.mdm_fact_column(relation, name) ~ ' as ' ~ mdm_lineage.mdm_type('text') ~ ')') }}
{%- endmacro %}

{# Ids and keys that differ in case are different, so a collation that ignores case must not reach a join. #}
{% macro mdm_fact_key(relation, name) -%}
    {{ return(mdm_lineage.mdm_exact(mdm_lineage.mdm_fact_text(relation, name))) }}
{%- endmacro %}

{# A plain comparison would read a zoned time in the session's zone. #}
{% macro mdm_fact_millis(relation, name) -%}
    {% set column = mdm_lineage.mdm_fact_column(relation, name) %}
    {% if execute and relation is not string and not relation.is_cte %}
        {% set stored = mdm_lineage.mdm_schema_tables(relation.database, relation.schema) %}
        {% for table_name, table in stored.items() if table_name | lower == relation.identifier | lower %}
            {% for stored_name, data_type in table.columns.items() if 'facts.' ~ mdm_lineage.mdm_quote(stored_name) == column %}
                {{ return(mdm_lineage.mdm_whole_millis(column, data_type)) }}
            {% endfor %}
        {% endfor %}
    {% endif %}
    {{ return(mdm_lineage.mdm_whole_millis(column, none)) }}
{%- endmacro %}
