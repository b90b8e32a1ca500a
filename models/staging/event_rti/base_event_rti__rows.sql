{{ config(materialized='ephemeral') }}
{% do mdm_lineage.mdm_require_config({'materialized': ['ephemeral']}, 'show the events of erased ids') if mdm_lineage.mdm_location('event_rti') %}
-- depends_on: {{ source('event_rti', 'event_rti') }}
-- depends_on: {{ ref('int_mdm__kept_erased_ids') }}

{% set order_column, time_column = var('event_rti_order_column', none), var('event_rti_time_column', none) %}

with

source as (
    {{ mdm_lineage.mdm_read(
        mdm_lineage.mdm_find_tables('event_rti', mdm_lineage.mdm_list_var('event_rti_tables', ['event_rti']), true),
        columns={
            'event_id': ['text', 'event_id', order_column or 'event_id'],
            'event_order_text': ['text', order_column or 'event_id'],
            'arrival_ms': ['millis', time_column or ''],
            'row_uri': ['text', 'object_id'],
            'row_type_path': ['text', 'object_name'],
            'payload_json': ['json', 'event_payload']
        },
        required=['event_order_text', 'payload_json'] + (['arrival_ms'] if time_column else []),
        hint='The vars event_rti_order_column and event_rti_time_column name the order and time columns.'
    ) }}
)

select *, cast(row_key as string) as row_id from source
