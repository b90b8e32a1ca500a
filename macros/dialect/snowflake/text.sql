{% macro snowflake__mdm_find_all(text, pattern) -%} regexp_substr_all({{ text }}, {{ pattern }}, 1, 1, 'e', 1) {%- endmacro %}

{% macro snowflake__mdm_exact(text) -%} collate({{ text }}, '') {%- endmacro %}
