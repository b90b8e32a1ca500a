{% set shared_columns = mdm_lineage.mdm_object_columns() | join(', ') ~ ', unreadable_type, unreadable_column, row_key' %}
{% set narrow_columns = [] %}
{% for column, (shape, _) in mdm_lineage.mdm_object_columns().items() if shape in ['text', 'bigint', 'boolean', 'millis'] %}
    {% do narrow_columns.append(column) %}
{% endfor %}

with

table_rows as (
    select
        'entity' as object_kind, entity_id as object_id, null as start_id, null as end_id, {{ shared_columns }},
        {{ mdm_lineage.mdm_null('bigint') }} as whole_key
    from {{ ref('base_reltio__entities') }}

    union all

    select 'relation', relation_id, start_id, end_id, {{ shared_columns }}, null
    from {{ ref('base_reltio__relations') }}

    union all

    select 'interaction', interaction_id, null, null, {{ shared_columns }}, row_key as whole_key
    from {{ ref('base_reltio__interactions') }}
),

-- The stream carries the same objects as the tables, in the same shape.
all_rows as (
    select
        object_kind, object_id, start_id, end_id, {{ shared_columns }}, whole_key,
        true as has_snapshot,
        {{ mdm_lineage.mdm_null('text') }} as event_id,
        {{ mdm_lineage.mdm_null('bigint') }} as event_order,
        {{ mdm_lineage.mdm_null('text') }} as event_order_text
    from table_rows

    union all

    select object_kind, object_id, start_id, end_id, {{ shared_columns }}, row_key as whole_key, has_snapshot, event_id, event_order, event_order_text
    from {{ ref('stg_event_rti__objects') }}
),

renamed as (
    select
        'reltio' as mdm_system,
        object_kind,
        object_id,
        object_uri,
        {{ mdm_lineage.mdm_short_name('type_path') }} as object_type,
        start_id,
        end_id,

        version,
        event_id,
        event_order,
        event_order_text,
        has_snapshot,
        crosswalks is not null as lists_keys,
        -- Snowflake's `active` stands for both flags: only a link can tell that such a record was merged.
        coalesce(is_deleted, not is_active and not coalesce(is_linked, false), false) as is_deleted,
        coalesce(is_linked, false) as is_linked,
        is_start_ref_ignored,
        is_start_ref_pinned,
        is_end_ref_ignored,
        is_end_ref_pinned,

        label,
        secondary_label,
        tags,
        created_by,
        updated_by,

        event_ms,
        created_ms,
        updated_ms,
        commit_ms,
        start_ms,
        end_ms,

        attributes,
        analytics_attributes,
        crosswalks,
        start_object,
        end_object,
        members,
        unreadable_type,
        unreadable_column,
        row_key,

        -- Attributes and crosswalks are too wide to read only to tell an object's rows apart.
        -- Hash here, where type_path is dropped: if every input outlives the hash, Spark's planning doubles with each one.
        case
            when whole_key is not null then whole_key
            when object_kind = 'entity' then {{ mdm_lineage.mdm_hash(narrow_columns) }}
            else {{ mdm_lineage.mdm_hash(narrow_columns + ['start_id', 'end_id']) }}
        end as version_key
    from all_rows
)

select * from renamed
