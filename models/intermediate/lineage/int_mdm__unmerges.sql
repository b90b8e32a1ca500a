{% set activity = mdm_lineage.mdm_activity_ms() %}

with recursive

removals as (
    select * from {{ ref('int_mdm__removals') }}
    where ignored_because is null
),

presence as (
    select mdm_system, entity_id, is_present, event_ms from {{ ref('int_mdm__kept_presence') }}
    where origin = 'versions'
),

last_live as (
    select mdm_system, entity_id, max(event_ms) as live_ms from presence
    where is_present
    group by mdm_system, entity_id
),

-- A loser with a newer live record was really set free.
suspects as (
    select removals.*
    from removals
    left join last_live on removals.mdm_system = last_live.mdm_system and removals.loser_id = last_live.entity_id
    where
        removals.origin in ('links', 'merges')
        and removals.is_of_last_winner
        and not {{ mdm_lineage.mdm_is_live_again('last_live.live_ms', 'removals') }}
),

absences as (
    select mdm_system, entity_id, event_ms, {{ mdm_lineage.mdm_instant('event_ms') }} from presence
    where not is_present
),

steps as (
    select mdm_system, loser_id, is_removal, at_ms, lead(at_ms) over (partition by mdm_system, loser_id order by row_no) as until_ms
    from {{ ref('int_mdm__link_rows') }}
    where loser_id in (select absences.entity_id from absences)
),

-- Snowflake's tables show a merged record as they show a deleted one. It was merged if it got a link then, or has one now.
merge_times as (
    select
        mdm_system, loser_id,
        case when until_ms is null then {{ mdm_lineage.mdm_dawn() }} else at_ms - {{ activity }} end as from_ms,
        case when until_ms is null then {{ mdm_lineage.mdm_forever() }} else least(at_ms + {{ activity }} + 1, until_ms) end as to_ms
    from steps
    where not is_removal
),

deletions as (
    select distinct mdm_system, entity_id, event_ms
    from ({{ mdm_lineage.mdm_overlaps('absences', 'entity_id', 'merge_times', 'loser_id', join='left') }}) as checked
    where period_from_ms is null
),

edges as (
    select mdm_system, loser_id, winner_id, min(at_ms) as first_ms, max(at_ms) as last_ms
    from suspects
    group by mdm_system, loser_id, winner_id
),

-- Where links form a chain, the whole chain goes with the winner at its end.
fallen (mdm_system, entity_id, deleted_id, deleted_ms) {{ mdm_lineage.mdm_any_depth() }} as (
    select mdm_system, entity_id, entity_id as deleted_id, event_ms from deletions

    union all

    select edges.mdm_system, edges.loser_id, fallen.deleted_id, fallen.deleted_ms
    from fallen
    inner join edges on fallen.mdm_system = edges.mdm_system and fallen.entity_id = edges.winner_id
    where edges.loser_id <> fallen.deleted_id and fallen.deleted_ms between edges.first_ms - {{ activity }} and edges.last_ms + {{ activity }}
),

with_winner as (
    select mdm_system, entity_id, deleted_ms as event_ms from fallen
    where entity_id <> deleted_id {{ mdm_lineage.mdm_any_size() }}
),

-- A re-sync repeats such a removal later on, so each one from then on is ignored too.
ignored as (
    select mdm_system, loser_id, row_no
    from ({{ mdm_lineage.mdm_last_time('suspects', 'at_ms + ' ~ activity, 'with_winner') }}) as since_deletion
    where last_ms + {{ activity }} >= coalesce(linked_since_ms, last_ms)
)

select removals.mdm_system, removals.loser_id, removals.row_no
from removals
left join ignored on {{ mdm_lineage.mdm_same(['mdm_system', 'loser_id', 'row_no'], 'removals', 'ignored') }}
where ignored.row_no is null
