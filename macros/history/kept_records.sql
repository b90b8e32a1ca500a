{# Runs after the new rows are in, so that a killed run loses nothing. #}
{% macro mdm_drop_replaced_records() -%}
    {% set replaced %}
        select mdm_system, entity_id, first_seen_at from {{ this }}
        qualify first_seen_at < max(first_seen_at) over (partition by mdm_system, entity_id)
    {% endset %}
    {% if mdm_lineage.mdm_tamr_publish() == 'incremental' and mdm_lineage.mdm_is_building() %}
        {{ mdm_lineage.mdm_delete(this, ['mdm_system', 'entity_id', 'first_seen_at'], replaced) }}
    {% endif %}
{%- endmacro %}
