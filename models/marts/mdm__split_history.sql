with

from_links as (
    select
        splits.mdm_system, splits.entity_id, splits.former_winner_id, splits.new_winner_id, splits.split_ms, splits.remerged_ms,
        splits.is_inferred, activities.split_by, activities.payload,
        case when matches.activity_no is null then 'links' else 'both' end as evidence
    from {{ ref('int_mdm__link_splits') }} as splits
    left join {{ ref('int_mdm__split_matches') }} as matches
        on {{ mdm_lineage.mdm_same(['mdm_system', 'entity_id', 'spell_no', 'split_ms'], 'splits', 'matches') }}
    left join {{ ref('int_mdm__split_activities') }} as activities
        on matches.mdm_system = activities.mdm_system and matches.named_id = activities.entity_id and matches.activity_no = activities.activity_no
    -- An id that splits twice within one millisecond shows the last of them.
    qualify row_number() over (
        partition by splits.mdm_system, splits.entity_id, splits.split_ms order by splits.spell_no desc, splits.new_winner_id <> splits.entity_id
    ) = 1
),

splits as (
    select * from from_links

    union all

    select mdm_system, entity_id, other_id, entity_id as new_winner_id, split_ms, null, false, split_by, payload, 'activity'
    from {{ ref('int_mdm__activity_splits') }}
)

select
    mdm_system,
    entity_id,
    former_winner_id,
    new_winner_id,
    evidence,
    split_by,
    payload,
    is_inferred,
    {{ mdm_lineage.mdm_timestamp('split_ms') }} as split_at,
    {{ mdm_lineage.mdm_timestamp('remerged_ms') }} as remerged_at
from splits
where {{ mdm_lineage.mdm_survives('splits', 'entity_id') }}
