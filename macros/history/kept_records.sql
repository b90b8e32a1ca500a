{# Of one record's published rows the newest comes first. Where versions and times tie, that is the last seen. #}
{% macro mdm_kept_record_rank() -%}
    row_number() over (
        partition by mdm_system, entity_id
        order by version desc nulls last, updated_ms desc nulls last, first_seen_at desc, attributes desc nulls last
    )
{%- endmacro %}

{# Runs after the new rows are in, so that a killed run loses nothing. #}
{% macro mdm_drop_replaced_records() -%}
    {% set replaced %}
        select mdm_system, entity_id, first_seen_at from {{ this }} qualify {{ mdm_lineage.mdm_kept_record_rank() }} > 1
    {% endset %}
    {% if mdm_lineage.mdm_tamr_publish() == 'incremental' and mdm_lineage.mdm_is_building() %}
        {{ mdm_lineage.mdm_delete(this, ['mdm_system', 'entity_id', 'first_seen_at'], replaced) }}
    {% endif %}
{%- endmacro %}
