{{ config(pre_hook='{{ mdm_lineage.mdm_check_chain_depth() }}') }}
-- depends_on: {{ ref('int_mdm__standing_links') }}

{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set in_order = 'partition by mdm_system, entity_id, spell_no order by from_ms' %}

with recursive

links as (
    select * from {{ ref('int_mdm__link_periods') }}
    where winner_id is not null and from_ms < to_ms
),

-- At any time, an id that has ever merged either stands alone or is in one of its spells.
phases as (
    select mdm_system, entity_id, from_ms, to_ms, {{ mdm_lineage.mdm_null('bigint') }} as winner_spell_no from {{ ref('int_mdm__alone_periods') }}
    union all
    select mdm_system, entity_id, from_ms, to_ms, spell_no from {{ ref('int_mdm__spells') }}
),

phased_links as (
    {{ mdm_lineage.mdm_overlaps('links', 'winner_id', 'phases', 'entity_id', ['winner_spell_no'], 'left') }}
),

inner_links as (
    select * from phased_links
    where winner_spell_no is not null
),

-- The walk starts where a link's winner stands alone and goes down, narrowing the period, so it never enters a cycle.
walk (mdm_system, entity_id, spell_no, winner_id, from_ms, to_ms, winner_freed_ms, is_inferred) {{ mdm_lineage.mdm_any_depth() }} as (
    select
        mdm_system, loser_id, spell_no, winner_id,
        greatest(from_ms, coalesce(period_from_ms, from_ms)),
        least(to_ms, coalesce(period_to_ms, to_ms)),
        period_from_ms,
        is_inferred
    from phased_links
    where winner_spell_no is null and coalesce(period_from_ms < period_to_ms, true)

    union all

    select
        links.mdm_system, links.loser_id, links.spell_no, walk.winner_id,
        greatest(links.from_ms, walk.from_ms),
        least(links.to_ms, walk.to_ms),
        walk.winner_freed_ms,
        walk.is_inferred or links.is_inferred
    from walk
    inner join inner_links as links on walk.mdm_system = links.mdm_system and walk.entity_id = links.winner_id and walk.spell_no = links.winner_spell_no
    where links.from_ms < walk.to_ms and walk.from_ms < links.to_ms
),

pieces as (
    select * from walk {{ mdm_lineage.mdm_any_size() }}
),

-- The rows of one unmerge are stamped a moment apart. In between, an id may seem to follow the freed one, or be in a cycle.
settled as (
    select *, max(to_ms) over (partition by mdm_system, entity_id, spell_no) as spell_end_ms
    from pieces
    qualify row_number() over ({{ in_order }}) = 1 or not coalesce(from_ms = winner_freed_ms and to_ms - from_ms <= {{ settle }}, false)
),

bridged as (
    select
        mdm_system, entity_id, spell_no, winner_id, from_ms, is_inferred,
        case
            when coalesce(lead(from_ms) over ({{ in_order }}), spell_end_ms) - to_ms <= {{ settle }}
                then coalesce(lead(from_ms) over ({{ in_order }}), spell_end_ms)
            else to_ms
        end as to_ms
    from settled
)

{{ mdm_lineage.mdm_join_periods('bridged', 'mdm_system, entity_id, spell_no', 'winner_id', ['is_inferred']) }}
