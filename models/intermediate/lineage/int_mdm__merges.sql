{{ config(materialized='view') }}

{% set window = mdm_lineage.mdm_activity_ms() %}
{% set loser = 'mdm_system, loser_id' %}
{% set so_far = 'partition by ' ~ loser ~ ' order by ' ~ mdm_lineage.mdm_link_order() ~ ', claim_no rows between unbounded preceding and current row' %}

with

-- A merges row belongs to the spell that it falls in, or to the one about to begin.
claims as (
    select
        mdm_system, entity_id, spell_no,
        greatest(
            from_ms - {{ window }},
            coalesce(lag(to_ms) over (partition by mdm_system, entity_id order by spell_no), {{ mdm_lineage.mdm_dawn() }})
        ) as at_ms
    from {{ ref('int_mdm__spells') }}
),

-- With no version and no winner, a claim sorts before the merges of its millisecond.
timeline as (
    select {{ loser }}, winner_id, at_ms, version, event_order_text, is_removal, ingested_ms, merge_type, match_rules, 0 as claim_no
    from {{ ref('int_mdm__link_events') }}
    where origin = 'merges'

    union all

    select mdm_system, entity_id, null, at_ms, null, null, false, null, null, null, spell_no
    from claims
),

placed as (
    select
        *,
        max(claim_no) over ({{ so_far }}) as spell_no,
        sum(case when is_removal then 1 else 0 end) over ({{ so_far }}) as removals_so_far
    from timeline
),

-- Within a spell, a row for the same winner is a re-sync.
from_merges as (
    select * from placed
    where claim_no = 0 and not is_removal
    qualify row_number() over (
        partition by {{ loser }}, spell_no, winner_id, removals_so_far
        order by at_ms, version nulls first, ingested_ms nulls last, merge_type nulls last, match_rules nulls last
    ) = 1
),

link_merges as (
    select * from {{ ref('int_mdm__link_periods') }}
    where begins_spell or (begins_with_merge and origin = 'events')
),

first_rows as (
    select {{ loser }}, origin, winner_id, at_ms, min(ingested_ms) as ingested_ms, min(merge_type) as merge_type
    from {{ ref('int_mdm__link_events') }}
    where not is_removal and origin <> 'merges'
    group by {{ loser }}, origin, winner_id, at_ms
),

from_links as (
    select link_merges.*
    from link_merges
    left join from_merges
        on
            {{ mdm_lineage.mdm_same(['mdm_system', 'loser_id', 'spell_no'], 'link_merges', 'from_merges') }}
            and (link_merges.winner_id = from_merges.winner_id or abs(link_merges.from_ms - from_merges.at_ms) <= {{ mdm_lineage.mdm_settle_ms() }})
    where from_merges.loser_id is null
)

select
    {{ loser }}, spell_no, winner_id, at_ms as merged_ms, ingested_ms, merge_type, match_rules,
    false as is_time_estimated, false as is_inferred
from from_merges

union all

select
    from_links.mdm_system, from_links.loser_id, from_links.spell_no, from_links.winner_id, from_links.from_ms,
    first_rows.ingested_ms, first_rows.merge_type, null, from_links.is_time_estimated, from_links.is_inferred
from from_links
left join first_rows
    on {{ mdm_lineage.mdm_same(['mdm_system', 'loser_id', 'origin', 'winner_id'], 'from_links', 'first_rows') }} and from_links.from_ms = first_rows.at_ms
