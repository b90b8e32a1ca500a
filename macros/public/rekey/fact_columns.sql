{# A column of the facts, which are a relation or the name of a CTE. #}
{% macro mdm_fact_column(relation, name) -%}
    {% set is_cte = relation is string or relation.is_cte %}
    {{ return('facts.' ~ (mdm_lineage.mdm_user_alias(name) if is_cte else mdm_lineage.mdm_user_column(relation, name, 'Re-keying'))) }}
{%- endmacro %}

{% macro mdm_fact_text(relation, name) -%}
    {{ return(mdm_lineage.mdm_plain_text(mdm_lineage.mdm_fact_column(relation, name))) }}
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

{#
    A condition on a fact's time, once read as `ms`. No answer is better than a guess at another unit: a number of under
    12 digits is more likely 20260301 or epoch seconds, and one of 14 digits 20260301143000.
#}
{% macro mdm_fact_has_no_time(relation, name, ms) -%}
    case
        when {{ ms }} between -99999999999 and 99999999999 or {{ ms }} between 10000000000000 and 99999999999999
            then trim({{ mdm_lineage.mdm_fact_text(relation, name) }}) not like '____-%'
        else {{ mdm_lineage.mdm_timestamp(ms) }} is null
    end
{%- endmacro %}
