{{ config(materialized='ephemeral') }}

{% set pair = 'partition by loser_id, winner_id' %}

with

mentions as (
    select * from {{ ref('base_event_rti__mentions') }}
    where object_kind = 'entity'
),

untimed as (
    select
        row_key, event_order, event_order_text, object_id as loser_id,
        max(case when is_winner then object_id end) over (partition by row_key) as winner_id
    from mentions
    where happening = 'merged' and stated_ms is null
    qualify not is_winner
),

losers_events as (
    select
        row_key, object_id as loser_id, happening,
        case when happening = 'lost' then stated_ms end as at_ms,
        sum(case when happening = 'split' then 1 else 0 end) over (
            partition by object_id order by event_order, event_order_text rows between unbounded preceding and current row
        ) as splits_so_far
    from mentions
    where happening in ('merged', 'lost', 'split') and object_id in (select untimed.loser_id from untimed)
),

-- If events came in order, a merge's loss is the one between the same two splits.
guesses as (
    select
        row_key, loser_id,
        coalesce(max(at_ms) over (partition by loser_id, splits_so_far), max(at_ms) over (partition by loser_id)) as lost_ms
    from losers_events
),

losses as (
    select distinct loser_id, at_ms from losers_events
    where at_ms is not null
),

changes as (
    select object_id as winner_id, stated_ms from mentions
    where happening = 'changed'
),

pairs as (
    select loser_id, winner_id, count(*) over (partition by loser_id) > 10 as has_many_winners
    from untimed
    group by loser_id, winner_id
),

-- The `distinct` keeps an engine from pairing all of a loser's winners with all its losses first.
roaming as (
    select distinct pairs.loser_id, pairs.winner_id, changes.stated_ms
    from pairs
    inner join changes on pairs.winner_id = changes.winner_id
    where pairs.has_many_winners
),

-- A winner often has many changes, and a loser seldom many losses. So only a loser with many winners is looked up by their changes.
candidates as (
    select pairs.loser_id, pairs.winner_id, losses.at_ms
    from pairs
    inner join losses on pairs.loser_id = losses.loser_id
    where not pairs.has_many_winners

    union

    select roaming.loser_id, roaming.winner_id, losses.at_ms
    from roaming
    inner join ({{ mdm_lineage.mdm_in_slots('losses') }}) as losses
        on roaming.loser_id = losses.loser_id and {{ mdm_lineage.mdm_is_near('losses', 'roaming.stated_ms') }}
),

-- Events need not come in order. A loss is surely to a winner if, of all the loser's winners, only that one changed then.
sure_losses as (
    select losses.loser_id, min(losses.winner_id) as winner_id, losses.at_ms
    from ({{ mdm_lineage.mdm_in_slots('candidates') }}) as losses
    inner join changes on losses.winner_id = changes.winner_id and {{ mdm_lineage.mdm_is_near('losses', 'changes.stated_ms') }}
    group by losses.loser_id, losses.at_ms
    having min(losses.winner_id) = max(losses.winner_id)
),

numbered_losses as (
    select *, row_number() over ({{ pair }} order by at_ms) as loss_no, count(*) over ({{ pair }}) as loss_count
    from sure_losses
),

guessed as (
    select
        untimed.*,
        guesses.lost_ms,
        sure_losses.winner_id as lost_to_id,
        row_number() over (
            partition by untimed.loser_id, untimed.winner_id
            order by sure_losses.winner_id is null, untimed.event_order, untimed.event_order_text, untimed.row_key
        ) as event_no,
        count(*) over (partition by untimed.loser_id, untimed.winner_id) as event_count,
        coalesce(pairs.loss_count, 0) as loss_count
    from untimed
    inner join guesses on untimed.row_key = guesses.row_key and untimed.loser_id = guesses.loser_id
    left join sure_losses on guesses.loser_id = sure_losses.loser_id and guesses.lost_ms = sure_losses.at_ms
    left join numbered_losses as pairs on untimed.loser_id = pairs.loser_id and untimed.winner_id = pairs.winner_id and pairs.loss_no = 1
)

-- A pair's sure losses are dealt to its events in order, and the last to any repeats.
select
    guessed.row_key,
    guessed.loser_id,
    case
        when guessed.lost_to_id is null and guessed.event_no > guessed.loss_count then guessed.lost_ms
        when guessed.lost_to_id = guessed.winner_id and guessed.event_count < guessed.loss_count then guessed.lost_ms
        else dealt.at_ms
    end as lost_ms
from guessed
left join numbered_losses as dealt
    on guessed.loser_id = dealt.loser_id and guessed.winner_id = dealt.winner_id and least(guessed.event_no, guessed.loss_count) = dealt.loss_no
