with recursive

periods as (
    select
        *,
        max(case when begins_with_merge then from_ms end) over (partition by mdm_system, loser_id) as merged_ms
    from {{ ref('int_mdm__link_periods') }}
),

standing as (
    select * from periods
    where winner_id is not null and to_ms = {{ mdm_lineage.mdm_forever() }}
),

-- The walk starts from ids that have no link and goes down, so it never enters a cycle.
walk (mdm_system, entity_id, winner_id, depth, joined_ms, is_inferred) {{ mdm_lineage.mdm_any_depth() }} as (
    select standing.mdm_system, standing.loser_id, standing.winner_id, 1, standing.from_ms, standing.is_inferred
    from standing
    left join standing as onward on standing.mdm_system = onward.mdm_system and standing.winner_id = onward.loser_id
    where onward.loser_id is null

    union all

    select
        standing.mdm_system, standing.loser_id, walk.winner_id, walk.depth + 1,
        greatest(walk.joined_ms, standing.from_ms), walk.is_inferred or standing.is_inferred
    from walk
    inner join standing on walk.mdm_system = standing.mdm_system and walk.entity_id = standing.winner_id
),

resolved as (
    select * from walk {{ mdm_lineage.mdm_any_size() }}
)

select
    standing.mdm_system,
    standing.loser_id as entity_id,
    standing.winner_id as linked_to_id,
    resolved.winner_id,
    resolved.depth,
    standing.merged_ms,
    resolved.joined_ms,
    coalesce(resolved.is_inferred, standing.is_inferred) as is_inferred
from standing
left join resolved on standing.mdm_system = resolved.mdm_system and standing.loser_id = resolved.entity_id
