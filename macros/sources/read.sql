{#
    A whole select that brings tables of any shape to the same typed columns.

    columns: {our name: [shape, the vendor's name, other spellings...]}. A column that a table lacks is null,
        unless the table brings its own expression for it under 'expressions'.
    required: our names; an inner list asks for any one of them.

    It adds `row_key` (a fingerprint of the row), `file_name`, and `unreadable_type` and `unreadable_column` for a value that has the wrong form.
#}
{% macro mdm_read(tables, columns, required=[], hint='') -%}
    {% for table in tables | selectattr('columns') | list or [{'columns': {}}] %}
        {% set found, checked, fingerprinted = {}, [], table.get('expressions', {}).values() | list %}
        {% for alias, spec in columns.items() %}
            {% do found.update({alias: mdm_lineage.mdm_find_column(table, spec[1:])}) %}
        {% endfor %}
        {% if table.columns %}
            {% do mdm_lineage.mdm_require_columns(table, columns, found, table.get('required', required), hint) %}
        {% endif %}

        {{ 'union all' if not loop.first }}
        select
            {% for alias, spec in columns.items() -%}
                {%- set shape, column = spec[0], found[alias] -%}
                {%- if alias in table.get('expressions', {}) -%}
                    {{ table.expressions[alias] }}
                {%- elif column -%}
                    {%- set raw, data_type = mdm_lineage.mdm_quote(column), table.columns[column] | lower -%}
                    {%- set value = mdm_lineage.mdm_cast(raw, shape, data_type) -%}
                    {%- set kind = mdm_lineage.mdm_type_kind(data_type) -%}
                    {%- set text = mdm_lineage.mdm_cast(raw, 'json', data_type) -%}
                    {#- Where the column's type vouches for its values, the check would only cost a scan. -#}
                    {%- if shape not in ['text', 'json'] and kind != ('scalar' if shape is string else 'mapping' if shape is mapping else 'list') -%}
                        {%- do checked.append((column, shape, text, value)) -%}
                    {%- endif -%}
                    {%- do fingerprinted.append(text if kind == 'text' else raw) -%}
                    {{ value }}
                {%- else -%}
                    {{ mdm_lineage.mdm_null(shape) }}
                {%- endif %} as {{ alias }},
            {% endfor -%}
            {{ mdm_lineage.mdm_unreadable(checked) }},
            {{ mdm_lineage.mdm_hash(fingerprinted or ['0']) }} as row_key,
            {{ '_mdm_file' if table.columns and 'is_view' not in table else mdm_lineage.mdm_null('text') }} as file_name
        from {{ table.sql if table.columns else '(select 1 as nothing) as absent' }}
        {#- `--empty` reaches only what is read through source(), and it empties the list of erased ids. #}
        {{ 'where false' if flags.EMPTY or not table.columns }}
    {% endfor %}
{%- endmacro %}


{% macro mdm_require_columns(table, columns, found, required, hint) -%}
    {% set missing = [] %}
    {% for need in required %}
        {% set spellings, met = [], [] %}
        {% for alias in ([need] if need is string else need) %}
            {% do spellings.append('`' ~ columns[alias][1:] | unique | join('` or `') ~ '`') %}
            {% do met.append(found[alias] or alias in table.get('expressions', {})) %}
        {% endfor %}
        {% if not met | select | list %}
            {% do missing.append(spellings | join(' or ')) %}
        {% endif %}
    {% endfor %}
    {% if missing %}
        {{ exceptions.raise_compiler_error(
            'Table `' ~ table.name ~ '` has no column ' ~ missing | join(', no ') ~ '. It has: ' ~ table.columns | join(', ') ~ '. ' ~ hint
        ) }}
    {% endif %}
{%- endmacro %}
