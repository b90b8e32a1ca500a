{# The table of spellings that the last run left, or none if there is nothing to use again. #}
{% macro mdm_last_spellings() -%}
    {% set table = mdm_lineage.mdm_built_relation('int_mdm__latin_names') if not flags.FULL_REFRESH %}
    {{ return(table if table and mdm_lineage.mdm_user_column(table, 'edition', '', is_optional=true) != 'null' else none) }}
{%- endmacro %}
