{% set settle = mdm_lineage.mdm_settle_ms() %}
{% set loser = 'mdm_system, loser_id' %}
{% set in_order = 'partition by ' ~ loser ~ ' order by row_no' %}

with

link_rows as (
    select * from {{ ref('int_mdm__link_rows') }} as link_rows
    where exists (
        select 1 from {{ ref('int_mdm__link_rows') }} as removals
        where removals.is_removal and removals.mdm_system = link_rows.mdm_system and removals.loser_id = link_rows.loser_id
    )
),

neighbours as (
    select
        *,
        {{ mdm_lineage.mdm_carry_forward('case when not is_removal then winner_id end', loser, 'row_no') }} as standing_winner_id,
        {% for column, alias in [('winner_id', 'next_winner_id'), ('at_ms', 'next_link_ms'), ('is_recorded_merge', 'is_next_a_merge')] %}
            {{ mdm_lineage.mdm_carry_forward('case when not is_removal then ' ~ column ~ ' end', loser, 'row_no desc') }} as {{ alias }},
        {% endfor %}
        min(case when not is_removal then row_no end) over (partition by {{ loser }}, winner_id) < row_no as was_linked_to_it
    from link_rows
),

beginnings as (
    select
        *,
        not is_removal and winner_id <> coalesce(lag(standing_winner_id) over ({{ in_order }}), '') as is_new_winner,
        not is_removal and lag(is_removal and coalesce(winner_id = standing_winner_id, true)) over ({{ in_order }}) as is_relinked
    from neighbours
),

dated as (
    select
        *,
        {{ mdm_lineage.mdm_carry_forward('case when is_new_winner or is_relinked then at_ms end', loser, 'row_no') }} as linked_since_ms,
        coalesce(max(case when is_new_winner then row_no end) over (partition by {{ loser }}), 0) < row_no as is_of_last_winner
    from beginnings
),

judged as (
    select
        {{ loser }}, row_no, origin, at_ms, linked_since_ms, next_link_ms, is_of_last_winner,
        coalesce(standing_winner_id, winner_id) as winner_id,
        case
            when next_link_ms - at_ms <= {{ settle }} and next_winner_id <> coalesce(standing_winner_id, winner_id, '') and not is_next_a_merge
                then 'link_moved'
            when winner_id <> standing_winner_id and (was_linked_to_it or at_ms - linked_since_ms <= {{ settle }})
                then 'closes_old_link'
            when origin = 'events' and standing_winner_id is null
                then 'other_side_of_split'
        end as ignored_because
    from dated
    where is_removal
),

late_closes as (
    select * from judged
    qualify
        ignored_because = 'closes_old_link' and at_ms - linked_since_ms > {{ settle }}
        and not max(ignored_because is null) over (partition by {{ loser }}, next_link_ms)
),

live_records as (
    select mdm_system, entity_id, event_ms from {{ ref('int_mdm__kept_presence') }}
    where origin = 'versions' and is_present and entity_id in (select late_closes.loser_id from late_closes)
),

-- In an upserted table, a loser may go back to an old winner and leave it between two builds. Then its record is live again.
freed as (
    select mdm_system, loser_id, row_no
    from ({{ mdm_lineage.mdm_last_time('late_closes', 'coalesce(next_link_ms, ' ~ mdm_lineage.mdm_forever() ~ ') - 1', 'live_records') }}) as closes
    where {{ mdm_lineage.mdm_is_live_again('closes.last_ms', 'closes') }}
)

select
    judged.mdm_system,
    judged.loser_id,
    judged.row_no,
    judged.origin,
    judged.at_ms,
    judged.winner_id,
    judged.linked_since_ms,
    judged.is_of_last_winner,
    case when freed.row_no is null then judged.ignored_because end as ignored_because
from judged
left join freed on {{ mdm_lineage.mdm_equal(['mdm_system', 'loser_id', 'row_no'], 'judged', 'freed') }}
