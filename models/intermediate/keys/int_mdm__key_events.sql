{{ config(materialized='view') }}

{% set holding = 'mdm_system, source_name, source_table, source_key, entity_id' %}

select
    {{ holding }}, origin, key_state, sort_version, event_order, first_seen_at,
    coalesce(event_ms, {{ mdm_lineage.mdm_millis('first_seen_at') }}) as event_ms
from {{ ref('int_mdm__kept_key_holders') }}
where origin = 'versions'

union all

select {{ holding }}, 'publish', key_state, publish_ms, null, first_seen_at, at_ms
from {{ ref('int_mdm__published_keys') }}
