{#
    Select items: `unreadable_type` and `unreadable_column`, for the first cell whose text is filled and whose value is null.
    A cell is (name, shape, text, value). If none is at fault, they are the columns of those names with the prefix `inherited`, or null.
#}
{% macro mdm_unreadable(cells, inherited=none) -%}
    {% for item in ['unreadable_type', 'unreadable_column'] -%}
        case
            {% for name, shape, text, value in cells -%}
                {% set issue_type = 'unreadable_' ~ ('json' if shape is not string else 'date' if shape == 'millis' else 'value') -%}
                when {{ value }} is null and trim({{ text }}) not in ('', 'null')
                    then {{ mdm_lineage.mdm_literal(issue_type if item == 'unreadable_type' else name) }}
            {% else -%}
                when false then null
            {% endfor -%}
            else {{ inherited ~ item if inherited else mdm_lineage.mdm_null('text') }}
        end as {{ item }}{{ ',' if not loop.last }}
    {% endfor -%}
{%- endmacro %}
