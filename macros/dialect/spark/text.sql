{% macro spark__mdm_exact(text) -%} ({{ text }} collate utf8_binary) {%- endmacro %}
