{{ config(materialized='ephemeral') }}

{% set settle = mdm_lineage.mdm_settle_ms() %}

with

merge_rows as (
    select * from {{ ref('int_mdm__link_events') }}
    where origin = 'merges'
),

-- Most losers have only rows that repeat their standing link.
suspects as (
    select merge_rows.loser_id
    from merge_rows
    left join {{ ref('int_mdm__standing_links') }} as links
        on merge_rows.mdm_system = links.mdm_system and merge_rows.loser_id = links.entity_id
    where merge_rows.is_removal or merge_rows.winner_id is distinct from links.linked_to_id
),

-- A re-sync repeats a merge after splits that undid it, so splits are looked for from its first row on.
last_merges as (
    select *, min(at_ms) over (partition by mdm_system, loser_id, winner_id, version) as first_ms
    from merge_rows
    where {{ mdm_lineage.mdm_in_few('loser_id', 'select suspects.loser_id from suspects') }}
    qualify row_number() over (partition by mdm_system, loser_id order by at_ms desc, version desc nulls last, is_removal desc, winner_id desc) = 1
),

first_links as (
    select mdm_system, loser_id, min(at_ms) as first_ms
    from {{ ref('int_mdm__link_events') }}
    where origin = 'links'
    group by mdm_system, loser_id
),

-- Merges need not record an unmerge. But a move that is only the step from merges to links is the disagreement itself.
last_splits as (
    select splits.mdm_system, splits.entity_id, max(splits.split_ms) as split_ms
    from {{ ref('int_mdm__link_splits') }} as splits
    left join first_links on splits.mdm_system = first_links.mdm_system and splits.entity_id = first_links.loser_id
    where splits.new_winner_id = splits.entity_id or splits.split_ms is distinct from first_links.first_ms
    group by splits.mdm_system, splits.entity_id
)

select
    last_merges.mdm_system,
    'merges_links_disagree' as issue_type,
    last_merges.loser_id as object_id,
    'By merges it ' || case when last_merges.is_removal then 'stands alone' else 'belongs to ' || last_merges.winner_id end
    || ', by links it ' || coalesce('belongs to ' || loser.winner_id, 'stands alone') || '.' as detail
from last_merges
inner join first_links on last_merges.mdm_system = first_links.mdm_system and last_merges.loser_id = first_links.loser_id
{% for side in ['loser', 'winner'] %}
    left join {{ ref('int_mdm__standing_links') }} as {{ side }}
        on last_merges.mdm_system = {{ side }}.mdm_system and last_merges.{{ side }}_id = {{ side }}.entity_id
    left join last_splits as {{ side }}_splits
        on
            last_merges.mdm_system = {{ side }}_splits.mdm_system
            and last_merges.{{ side }}_id = {{ side }}_splits.entity_id
            and last_merges.first_ms - {{ settle }} <= {{ side }}_splits.split_ms
{% endfor %}
where
    loser_splits.entity_id is null
    and case
        when last_merges.is_removal then loser.merged_ms < last_merges.at_ms - {{ settle }} and loser.winner_id is not null
        else
            winner_splits.entity_id is null
            and case when loser.entity_id is null then last_merges.loser_id else loser.winner_id end
            <> case when winner.entity_id is null then last_merges.winner_id else winner.winner_id end
    end
