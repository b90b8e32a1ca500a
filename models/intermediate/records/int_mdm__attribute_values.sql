{% set pending = mdm_lineage.mdm_incremental(['entity_id'], ['int_mdm__record_changes']) %}

with recursive

unparsed as (
    select object_id, version_key, snapshot_ms as event_ms, has_copies from {{ ref('int_mdm__latest_objects') }}
    where object_kind = 'entity' and not is_deleted and not is_linked and {{ mdm_lineage.mdm_is_pending('object_id', pending) }}
),

-- Only rows that were delivered twice are sorted: the documents are too wide to sort them all.
documents as (
    {% for has_copies in [false, true] %}
        {{ 'union all' if has_copies }}
        select mdm_system, object_id as entity_id, has_envelopes, attributes, crosswalks
        from {{ ref('int_mdm__objects') }} as versions
        where
            object_kind = 'entity'
            and exists (
                select 1 from unparsed
                where
                    unparsed.has_copies = {{ has_copies }}
                    and unparsed.object_id = versions.object_id
                    and {{ mdm_lineage.mdm_same(['version_key', 'event_ms'], 'unparsed', 'versions') }}
            )
        {{ 'qualify row_number() over (partition by version_key, object_id order by row_key desc) = 1' if has_copies }}
    {% endfor %}
),

{{ mdm_lineage.mdm_attribute_nodes('documents', 'mdm_system, entity_id') }},

leaves as (
    select * from nodes
    where value is not null {{ mdm_lineage.mdm_any_size() }}
)

select
    mdm_system,
    entity_id,
    attribute_path,
    nested_key,
    cast(value_position as bigint) as value_position,
    value,
    is_ov,
    lookup_code,
    referenced_id,
    {{ mdm_lineage.mdm_field('supplier', 'source_name') }} as source_name,
    {{ mdm_lineage.mdm_field('supplier', 'source_table') }} as source_table,
    {{ mdm_lineage.mdm_field('supplier', 'source_key') }} as source_key
from leaves
where {{ mdm_lineage.mdm_not_erased('reltio', 'leaves.referenced_id') }}
