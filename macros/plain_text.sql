{#
    A user's value of any type, as the text that its source would have sent: a JSON string has no quotes, and a whole number no `.0`.
    A double of over 15 digits may have been rounded to another key, so it is not respelt.
    It has no collation, since ids and keys that differ in case are different.
#}
{% macro mdm_plain_text(value) -%}
    {% set text = mdm_lineage.mdm_exact('cast(' ~ value ~ ' as string)') %}
    {% set number = 'try_cast(' ~ text ~ ' as double)' %}
    case
        when {{ mdm_lineage.mdm_has_type(value, 'json') }} then {{ mdm_lineage.mdm_cast(text, 'text', 'json') }}
        when {{ mdm_lineage.mdm_has_type(value, 'decimal') }} then regexp_replace({{ text }}, '[.]0+$', '')
        when {{ mdm_lineage.mdm_has_type(value, 'double') }} and abs({{ number }}) < 1e15 and {{ number }} = round({{ number }})
            then cast(cast({{ number }} as bigint) as string)
        else {{ text }}
    end
{%- endmacro %}
