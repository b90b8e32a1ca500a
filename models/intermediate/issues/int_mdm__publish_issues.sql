{{ config(materialized='ephemeral') }}

with

inferred as (
    select * from {{ ref('int_mdm__inferred_links') }}
),

publishes as (
    select mdm_system, publish_ms, coalesce(lag(publish_ms) over (partition by mdm_system order by publish_ms), {{ mdm_lineage.mdm_dawn() }}) as previous_ms
    from {{ ref('int_mdm__published_keys') }}
    group by mdm_system, publish_ms
),

-- Keys also move when a merged record takes them back, and that is a split. A late dataset shows it a publish later.
stray_moves as (
    select moves.*
    from {{ ref('int_mdm__published_keys') }} as moves
    inner join publishes on moves.mdm_system = publishes.mdm_system and moves.publish_ms = publishes.publish_ms
    left join inferred as merged
        on
            moves.mdm_system = merged.mdm_system
            and moves.entity_id = merged.loser_id
            and not merged.is_removal
            and moves.publish_ms between merged.first_loss_in and merged.publish_ms
    left join inferred as splits
        on
            moves.mdm_system = splits.mdm_system
            and moves.moved_to_id = splits.loser_id
            and splits.is_removal
            and splits.publish_ms between publishes.previous_ms and moves.publish_ms
    where moves.moved_to_id is not null and merged.loser_id is null and splits.loser_id is null
)

select mdm_system, 'tied_merge' as issue_type, loser_id as object_id, 'Another record took as many of its keys as ' || winner_id || '.' as detail
from inferred
where is_tie

union all

select mdm_system, 'key_left_live_record', entity_id, 'A key moved to ' || moved_to_id || ', and no merge followed.'
from stray_moves

union all

select listed.mdm_system, 'datasets_out_of_step', listed.entity_id, listed.dataset || ' lists it, but records does not.'
from {{ ref('stg_tamr__keys') }} as listed
left join {{ ref('int_mdm__latest_objects') }} as records
    on listed.mdm_system = records.mdm_system and listed.entity_id = records.object_id and records.object_kind = 'entity'
where listed.entity_id is not null and coalesce(records.is_deleted, true)
