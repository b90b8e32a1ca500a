{# Without these, recursion fails at 100 levels or 1,000,000 rows. #}
{% macro spark__mdm_any_depth() -%} max recursion level 1000000 {%- endmacro %}

{% macro spark__mdm_any_size() -%} limit all {%- endmacro %}


{% macro spark__mdm_leave_out() -%} except {%- endmacro %}


{# Delta's DELETE has no USING and takes no nested subquery. #}
{% macro spark__mdm_delete(relation, columns, rows_sql) -%}
    merge into {{ relation }} as stored
    using (select distinct {{ columns | join(', ') }} from ({{ rows_sql }}) as listed) as unwanted
    on {{ mdm_lineage.mdm_same(columns, 'stored', 'unwanted') }}
    when matched then delete
{%- endmacro %}
