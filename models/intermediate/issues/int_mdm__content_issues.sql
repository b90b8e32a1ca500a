{% set pending = mdm_lineage.mdm_incremental(['object_id'], ['int_mdm__record_changes']) %}
{% set may_be_pending = mdm_lineage.mdm_may_be_pending_version(pending) %}
{% set is_pending = mdm_lineage.mdm_is_pending('object_id', pending) %}

with

-- Within a `case`, the costly checks run only on pending rows, whatever order the engine would choose.
bad_contents as (
    select mdm_system, object_kind, object_id, version, event_ms, 'unreadable_json' as issue_type, 'Its attributes are not a JSON object.' as detail
    from {{ ref('int_mdm__objects') }}
    where
        {{ may_be_pending }}
        and case when {{ is_pending }} then attributes not in ('', 'null') and not {{ mdm_lineage.mdm_is_json_object('attributes') }} end

    union all

    select
        mdm_system, object_kind, object_id, version, event_ms,
        case when source_key is null then 'unreadable_id' else 'unreadable_date' end,
        case when source_key is null then 'A crosswalk has no value.' else 'The ' || unreadable_date_field || ' of a crosswalk is no date.' end
    from {{ ref('stg_reltio__crosswalks') }}
    where {{ may_be_pending }} and case when {{ is_pending }} then source_key is null or unreadable_date_field is not null end
)

-- A bad document or crosswalk matters until a later snapshot replaces it.
select bad_contents.mdm_system, bad_contents.issue_type, bad_contents.object_id, bad_contents.detail
from bad_contents
inner join {{ ref('int_mdm__latest_objects') }} as latest
    on
        {{ mdm_lineage.mdm_same(['mdm_system', 'object_kind', 'object_id'], 'bad_contents', 'latest') }}
        and bad_contents.event_ms is not distinct from latest.snapshot_ms
where bad_contents.version is not distinct from latest.version or latest.snapshot_ms is distinct from latest.event_ms
