{% set best_first = 'partition by mdm_system, entity_id, emptied_in order by is_splitting_off, keys_taken desc, winner_id' %}

with

spells as (
    select * from {{ ref('int_mdm__keyless_spells') }}
),

-- The keys that were dropped have a row too, with no winner.
votes as (
    select
        spells.mdm_system, spells.entity_id, spells.first_loss_in, spells.emptied_in, spells.ended_in, spells.ended_ms,
        moves.moved_to_id as winner_id,
        count(*) as keys_taken,
        max(moves.publish_ms = spells.emptied_in) as took_last_keys,
        max(moves.is_own_key) as took_own_keys,
        max(moves.at_ms) as at_ms
    from spells
    inner join {{ ref('int_mdm__published_keys') }} as moves
        on spells.mdm_system = moves.mdm_system and spells.entity_id = moves.entity_id
    where moves.key_state = 'gone' and moves.publish_ms between spells.first_loss_in and spells.emptied_in
    group by spells.mdm_system, spells.entity_id, spells.first_loss_in, spells.emptied_in, spells.ended_in, spells.ended_ms, moves.moved_to_id
),

takers as (
    select distinct
        votes.*,
        max(votes.winner_id is null) over (partition by votes.mdm_system, votes.entity_id, votes.emptied_in) as has_dropped_keys,
        own_spells.entity_id is not null as is_splitting_off
    from votes
    left join spells as own_spells
        on
            votes.mdm_system = own_spells.mdm_system and votes.winner_id = own_spells.entity_id
            and votes.emptied_in > own_spells.emptied_in
            -- Records may show the split a publish before the keys do.
            and (votes.first_loss_in <= own_spells.ended_in or votes.at_ms <= own_spells.ended_ms)
),

-- A split and a merge can show together. So only the last keys make a merge, and a record that splits off is the winner
-- only if there is no other. If it took none of the keyless record's own keys and the rest were dropped, that is a deletion.
candidates as (
    select * from takers
    where winner_id is not null and took_last_keys and (took_own_keys or not is_splitting_off or not has_dropped_keys)
),

winners as (
    select *, coalesce(lead(keys_taken) over ({{ best_first }}) = keys_taken, false) as is_tie
    from candidates
    qualify row_number() over ({{ best_first }}) = 1
),

links as (
    select mdm_system, entity_id, winner_id, false as is_removal, at_ms, first_loss_in, emptied_in as publish_ms, is_tie
    from winners

    union all

    select mdm_system, entity_id, null, true, ended_ms, ended_in as first_loss_in, ended_in as publish_ms, false
    from winners
    where ended_in < {{ mdm_lineage.mdm_forever() }}
)

-- The order of the publishes outranks the times in them.
select
    mdm_system,
    entity_id as loser_id,
    winner_id,
    is_removal,
    max(at_ms) over (
        partition by mdm_system, entity_id order by publish_ms, is_removal desc rows between unbounded preceding and current row
    ) as at_ms,
    first_loss_in,
    publish_ms,
    is_tie
from links
