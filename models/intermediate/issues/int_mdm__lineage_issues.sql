{{ config(materialized='ephemeral') }}

with

losers as (
    select links.mdm_system, links.entity_id, links.linked_to_id, links.winner_id, winners.winner_status
    from {{ ref('int_mdm__standing_links') }} as links
    inner join {{ ref('mdm__current_winners') }} as winners
        on links.mdm_system = winners.mdm_system and links.entity_id = winners.entity_id
),

last_rows as (
    select mdm_system, origin, loser_id, max(event_ms) as event_ms
    from {{ ref('int_mdm__source_links') }}
    group by mdm_system, origin, loser_id
)

select mdm_system, 'cycle' as issue_type, entity_id as object_id, 'Its link to ' || linked_to_id || ' leads into a cycle.' as detail
from losers
where winner_status = 'cycle'

union all

select mdm_system, winner_status || '_winner', entity_id, 'Its winner ' || winner_id || ' is ' || winner_status || '.'
from losers
where winner_status in ('missing', 'deleted')

union all

select mdm_system, 'merged_record_still_live', entity_id, 'It is linked to ' || linked_to_id || ', but its last record is live.'
from {{ ref('int_mdm__unclosed_losers') }}
-- Neither an incremental publish nor every stream closes a loser's record.
where mdm_system = 'reltio' and event_id is null

union all

select mdm_system, 'linked_without_link', entity_id, 'Its record has lost a merge, but no link names the winner.'
from {{ ref('mdm__current_winners') }}
where is_merged and winner_id = entity_id

union all

select mdm_system, 'split_without_link_change', entity_id, 'A split names it, but no link changed then.'
from {{ ref('int_mdm__activity_splits') }}

union all

select mdm_system, 'estimated_merge_time', loser_id, 'The event of its merge into ' || winner_id || ' has no time.'
from {{ ref('mdm__merge_history') }}
where is_time_estimated

union all

select mdm_system, 'large_cluster', winner_id, cast(count(*) as string) || ' ids resolve to it.'
from losers
where winner_id is not null
group by mdm_system, winner_id
having count(*) >= {{ mdm_lineage.mdm_large_cluster_size() }}

union all

-- An upsert replaces a row with a later one, which is no loss.
select kept.mdm_system, 'kept_link_vanished', kept.loser_id, 'Its last kept row of ' || kept.origin || ' is no longer in the source.'
from {{ ref('int_mdm__kept_links') }} as kept
left join last_rows on {{ mdm_lineage.mdm_same(['mdm_system', 'origin', 'loser_id'], 'kept', 'last_rows') }}
where kept.origin <> 'events' and not coalesce(last_rows.event_ms >= kept.event_ms, false)
