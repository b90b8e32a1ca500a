{#
    A whole select: the periods, without a gap, of each record in a CTE that has ever merged or been deleted.
    A record's `phase` is odd while it is merged, and even while it stands alone. `merged_ms` is when it last merged.
#}
{% macro mdm_record_states(ids_cte) -%}
    {% set record, spells = 'mdm_system, entity_id', ref('mdm_lineage', 'int_mdm__spells') %}
    with

    mdm_record_changes as (
        select * from (
            select {{ record }}, from_ms as at_ms, 2 * spell_no - 1 as phase, {{ mdm_lineage.mdm_null('boolean') }} as is_deleted
            from {{ spells }}
            union all
            select {{ record }}, to_ms, 2 * spell_no, null from {{ spells }}
            where to_ms < {{ mdm_lineage.mdm_forever() }}
            union all
            select {{ record }}, event_ms, null, not is_present from {{ ref('mdm_lineage', 'int_mdm__kept_presence') }}
            where origin = 'versions'
        ) as changes
        where exists (select 1 from {{ ids_cte }} as ids where {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'ids', 'changes') }})
    ),

    mdm_record_moments as (
        select {{ record }}, at_ms, max(phase) as new_phase, max(is_deleted) as is_now_deleted from mdm_record_changes
        group by {{ record }}, at_ms
        union all
        select distinct {{ record }}, {{ mdm_lineage.mdm_dawn() }}, null, null from mdm_record_changes
    )

    select
        {{ record }}, at_ms as from_ms,
        coalesce(lead(at_ms) over (partition by {{ record }} order by at_ms), {{ mdm_lineage.mdm_forever() }}) as to_ms,
        {{ mdm_lineage.mdm_carry_forward('new_phase', record, 'at_ms') }} as phase,
        {{ mdm_lineage.mdm_carry_forward('case when new_phase % 2 = 1 then at_ms end', record, 'at_ms') }} as merged_ms,
        {{ mdm_lineage.mdm_carry_forward('is_now_deleted', record, 'at_ms') }} as is_deleted
    from mdm_record_moments
{%- endmacro %}
