{# Time is cut into slots as long as the settle window, so that finding a split near a moment is an equal join. #}

{% macro mdm_slot(ms) -%}
    floor({{ ms }} / {{ mdm_lineage.mdm_settle_ms() + 1 }})
{%- endmacro %}

{% macro mdm_near_split(sides, ms) -%}
    {{ sides }}.slot = {{ mdm_lineage.mdm_slot(ms) }} and abs({{ sides }}.at_ms - {{ ms }}) <= {{ mdm_lineage.mdm_settle_ms() }}
{%- endmacro %}
