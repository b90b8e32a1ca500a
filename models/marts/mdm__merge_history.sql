{% set merge_columns = ['mdm_system', 'loser_id', 'winner_id', 'merged_ms'] %}

with

merged as (
    select * from {{ ref('int_mdm__merges') }}
    -- A pair that merges, splits and merges within one millisecond shows one merge.
    qualify row_number() over (partition by mdm_system, loser_id, winner_id, merged_ms order by spell_no desc, ingested_ms nulls last) = 1
),

splits as (
    select *, {{ mdm_lineage.mdm_instant('split_ms') }} from {{ ref('int_mdm__link_splits') }}
),

-- A merge is usually undone by its loser, in the same spell. That bounds the search below for a pair that flips.
own_splits as (
    select merged.{{ merge_columns | join(', merged.') }}, merged.winner_id as other_id, splits.new_winner_id, splits.split_ms
    from merged
    inner join splits
        on merged.mdm_system = splits.mdm_system and merged.loser_id = splits.entity_id and merged.spell_no = splits.spell_no
),

own_partings as (
    {{ mdm_lineage.mdm_first_partings('own_splits', merge_columns) }}
),

bounded as (
    select merged.*, own_partings.undone_ms
    from merged
    left join own_partings on {{ mdm_lineage.mdm_same(merge_columns, 'merged', 'own_partings') }}
),

-- The winner may split off before then. And a loser that takes over as the winner may be parted in a later spell.
searches as (
    select
        {{ merge_columns | join(', ') }}, winner_id as leaver_id, loser_id as other_id, -1 as past_spell_no,
        merged_ms as from_ms, coalesce(undone_ms, {{ mdm_lineage.mdm_forever() }}) as to_ms
    from bounded

    union all

    select {{ merge_columns | join(', ') }}, loser_id as leaver_id, winner_id as other_id, spell_no, merged_ms as from_ms, {{ mdm_lineage.mdm_forever() }}
    from bounded
    where undone_ms is null
),

found as (
    {{ mdm_lineage.mdm_overlaps('searches', 'leaver_id', 'splits', 'entity_id', ['spell_no', 'new_winner_id', 'split_ms']) }}
),

other_splits as (
    select * from found
    where past_spell_no < spell_no
),

other_partings as (
    {{ mdm_lineage.mdm_first_partings('other_splits', merge_columns) }}
)

select
    merged.mdm_system,
    merged.loser_id,
    merged.winner_id,
    case when links.entity_id is null then merged.loser_id else links.winner_id end as current_winner_id,
    merged.merge_type,
    {{ mdm_lineage.mdm_cast('merged.match_rules', ['text']) }} as match_rules,
    merged.is_inferred or merged.is_time_estimated as is_inferred,
    merged.is_time_estimated,
    {{ mdm_lineage.mdm_timestamp('merged.merged_ms') }} as merged_at,
    {{ mdm_lineage.mdm_timestamp('merged.ingested_ms') }} as ingested_at,
    case when not merged.is_time_estimated then cast(merged.ingested_ms - merged.merged_ms as double) / 1000 end as ingest_lag_seconds,
    {{ mdm_lineage.mdm_timestamp('coalesce(other_partings.undone_ms, merged.undone_ms)') }} as undone_at
from bounded as merged
left join other_partings on {{ mdm_lineage.mdm_same(merge_columns, 'merged', 'other_partings') }}
left join {{ ref('int_mdm__standing_links') }} as links on merged.mdm_system = links.mdm_system and merged.loser_id = links.entity_id
where {{ mdm_lineage.mdm_survives('merged', 'loser_id') }}
