{% set in_order = 'partition by mdm_system, entity_id, spell_no order by from_ms' %}

with

periods as (
    select
        *,
        lag(winner_id) over ({{ in_order }}) as former_winner_id,
        lead(from_ms) over ({{ in_order }}) is null as is_last
    from {{ ref('int_mdm__resolved_periods') }}
),

moves as (
    select * from periods
    where winner_id <> former_winner_id
),

-- An id whose former winner goes to the same place was only carried along by a merge.
carried as (
    {{ mdm_lineage.mdm_resolving_once_settled('moves', 'former_winner_id', 'winner_id', 'from_ms') }}
),

judged as (
    select moves.*, carried.from_ms is null as is_split
    from moves
    left join carried on {{ mdm_lineage.mdm_same(['mdm_system', 'former_winner_id', 'winner_id', 'from_ms'], 'moves', 'carried') }}
),

moved_away as (
    select
        mdm_system, entity_id, spell_no, former_winner_id, winner_id as new_winner_id, from_ms as split_ms, is_inferred, is_split,
        lead(case when not is_split then from_ms end) over ({{ in_order }}) as remerged_ms
    from judged
),

-- The last link of the spell stands in where a cycle leaves the former winner unknown.
link_periods as (
    select *, lag(winner_id) over (partition by mdm_system, loser_id order by from_ms, spell_no, winner_id nulls last) as linked_to_id
    from {{ ref('int_mdm__link_periods') }}
),

left_alone as (
    select
        link_periods.mdm_system,
        link_periods.loser_id as entity_id,
        link_periods.spell_no,
        coalesce(periods.winner_id, link_periods.linked_to_id) as former_winner_id,
        link_periods.loser_id as new_winner_id,
        link_periods.from_ms as split_ms,
        link_periods.is_inferred,
        link_periods.to_ms as remerged_ms
    from link_periods
    left join periods
        on
            link_periods.mdm_system = periods.mdm_system
            and link_periods.loser_id = periods.entity_id
            and link_periods.spell_no = periods.spell_no
            and periods.is_last
    where link_periods.winner_id is null
)

select * from left_alone

union all

select mdm_system, entity_id, spell_no, former_winner_id, new_winner_id, split_ms, is_inferred, remerged_ms
from moved_away
where is_split
