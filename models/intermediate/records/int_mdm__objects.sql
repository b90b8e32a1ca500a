{{ config(materialized='view') }}

{% set no_text, no_number = mdm_lineage.mdm_null('text'), mdm_lineage.mdm_null('bigint') %}

with

published_records as (
    select mdm_system, entity_id, entity_type, version, created_ms, updated_ms, attributes
    from {{ ref('int_mdm__kept_records' if mdm_lineage.mdm_tamr_publish() == 'incremental' else 'stg_tamr__records') }}
),

-- A record that has left the full publish is deleted, until lineage finds that it merged.
vanished_records as (
    select mdm_system, entity_id, entity_type, is_present, event_ms
    from {{ ref('int_mdm__kept_presence') }} as presence
    where origin = 'publish' and {{ mdm_lineage.mdm_survives('presence', 'entity_id') }}
    qualify row_number() over (partition by mdm_system, entity_id order by first_seen_at desc) = 1
),

published as (
    select
        mdm_system, 'entity' as object_kind, entity_id as object_id, entity_type as object_type,
        {{ no_text }} as start_id, {{ no_text }} as end_id,
        version, created_ms, updated_ms, false as is_deleted, attributes
    from published_records

    union all

    select mdm_system, 'entity', entity_id, entity_type, null, null, null, null, event_ms, true, null
    from vanished_records
    where not is_present

    union all

    select mdm_system, 'relation', relation_id, relation_type, start_id, end_id, version, created_ms, updated_ms, false, details
    from {{ ref('stg_tamr__relationships') }}
),

fingerprinted as (
    select
        *,
        {{ mdm_lineage.mdm_hash([
            'mdm_system', 'object_id', 'object_type', 'start_id', 'end_id', 'version', 'created_ms', 'updated_ms', 'attributes'
        ]) }} as row_key
    from published
)

select
    mdm_system, object_kind, object_id, object_uri, object_type, start_id, end_id, label, created_by,
    version, event_id, event_order, event_order_text, event_ms, created_ms, updated_ms, start_ms, end_ms,
    is_deleted, is_linked, has_snapshot, true as is_received, true as has_envelopes, attributes, crosswalks, row_key, version_key
from {{ ref('stg_reltio__objects') }}

union all

select
    mdm_system, object_kind, object_id, object_id as object_uri, object_type, start_id, end_id, {{ no_text }}, {{ no_text }},
    version, {{ no_text }}, {{ no_number }}, {{ no_text }}, updated_ms as event_ms, created_ms, updated_ms, {{ no_number }}, {{ no_number }},
    is_deleted, false, true, not is_deleted, false, attributes,
    null, row_key, row_key as version_key
from fingerprinted
