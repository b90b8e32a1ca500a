{# The last value that is not null, up to and including the current row. #}
{% macro mdm_carry_forward(expression, partition_by, order_by) -%}
    {{ adapter.dispatch('mdm_last_not_null', 'mdm_lineage')(expression) }} over (
        partition by {{ partition_by }} order by {{ order_by }} rows between unbounded preceding and current row
    )
{%- endmacro %}

{% macro default__mdm_last_not_null(expression) -%} last_value({{ expression }}) ignore nulls {%- endmacro %}

{% macro duckdb__mdm_last_not_null(expression) -%} last_value({{ expression }} ignore nulls) {%- endmacro %}


{# What lifts an engine's recursion limits: one goes after the CTE's column list, one after the select that reads it. #}
{% macro mdm_any_depth() -%} {{ return(adapter.dispatch('mdm_any_depth', 'mdm_lineage')()) }} {%- endmacro %}

{% macro default__mdm_any_depth() -%} {%- endmacro %}

{% macro mdm_any_size() -%} {{ return(adapter.dispatch('mdm_any_size', 'mdm_lineage')()) }} {%- endmacro %}

{% macro default__mdm_any_size() -%} {%- endmacro %}


{# A condition: the value is among the rows of a select that has few. #}
{% macro mdm_in_few(value, rows_sql) -%} {{ return(adapter.dispatch('mdm_in_few', 'mdm_lineage')(value, rows_sql)) }} {%- endmacro %}

{% macro default__mdm_in_few(value, rows_sql) -%} {{ value }} in ({{ rows_sql }}) {%- endmacro %}

{# Left bare, DuckDB goes by its estimates, and often builds its hash table from the large side. #}
{% macro duckdb__mdm_in_few(value, rows_sql) -%} coalesce({{ value }} in ({{ rows_sql }}), false) {%- endmacro %}


{# Whether the connection makes a bare `order by` descend. #}
{% macro mdm_sorts_downward() -%} {{ return(adapter.dispatch('mdm_sorts_downward', 'mdm_lineage')()) }} {%- endmacro %}

{% macro default__mdm_sorts_downward() -%} {{ return(false) }} {%- endmacro %}

{% macro duckdb__mdm_sorts_downward() -%}
    {{ return(run_query("select current_setting('default_order') ilike 'desc%'").rows[0][0]) }}
{%- endmacro %}


{# The word between `*` and a list of columns to leave out. #}
{% macro mdm_leave_out() -%} {{ return(adapter.dispatch('mdm_leave_out', 'mdm_lineage')()) }} {%- endmacro %}

{% macro default__mdm_leave_out() -%} exclude {%- endmacro %}


{# The statement that deletes each row whose columns equal those of a row of `rows_sql`. #}
{% macro mdm_delete(relation, columns, rows_sql) -%}
    {{ return(adapter.dispatch('mdm_delete', 'mdm_lineage')(relation, columns, rows_sql)) }}
{%- endmacro %}

{% macro default__mdm_delete(relation, columns, rows_sql) -%}
    delete from {{ relation }} as stored
    using ({{ rows_sql }}) as unwanted
    where {{ mdm_lineage.mdm_same(columns, 'stored', 'unwanted') }}
{%- endmacro %}


{# The statement that sets a column to null in some rows. #}
{% macro mdm_blank(relation, column, condition) -%}
    {{ return(adapter.dispatch('mdm_blank', 'mdm_lineage')(relation, column, condition)) }}
{%- endmacro %}

{% macro default__mdm_blank(relation, column, condition) -%}
    update {{ relation }} set {{ column }} = null where {{ condition }}
{%- endmacro %}


{% macro mdm_count_rows(rows_sql) -%}
    {{ return(run_query('select count(*) from (' ~ rows_sql ~ ') as counted').rows[0][0]) }}
{%- endmacro %}


{# Runs a statement that changes data, if there is one, and commits it. #}
{% macro mdm_execute(statement_sql) -%}
    {% if statement_sql | trim %}
        {% call statement('mdm_execute', auto_begin=true) %}{{ statement_sql }}{% endcall %}
        {% do adapter.commit() %}
    {% endif %}
{%- endmacro %}
