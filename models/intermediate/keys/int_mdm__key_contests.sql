{% set pending = mdm_lineage.mdm_incremental(['source_key']) %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}
{% set key = key_columns | join(', ') %}
{% set holding = key ~ ', entity_id' %}
{% set forever = mdm_lineage.mdm_forever() %}
{% set best_first = "key_state = 'gone', is_closed, key_state = 'retired', newest_ms desc, entity_id" %}
{% set at_each_moment = 'partition by ' ~ key ~ ', moment_no order by ' ~ best_first %}
{% set lasting_holder = "case when key_state <> 'gone' and from_ms + " ~ mdm_lineage.mdm_settle_ms() ~ ' < to_ms then entity_id end' %}

with

listings as (
    select *, lead(at_ms) over (partition by {{ holding }} order by at_ms) as next_ms
    from {{ ref('int_mdm__key_changes') }}
    where {{ mdm_lineage.mdm_is_pending('source_key', pending) }}
),

states as (
    {{ mdm_lineage.mdm_record_states('listings') }}
),

-- What a record does after it gave a key up does not concern that key, but for the state that it ends in.
concerns as (
    select
        {{ holding }}, key_state, at_ms as from_ms,
        case when key_state = 'gone' then at_ms + 1 else coalesce(next_ms, {{ forever }}) end as to_ms
    from listings
),

overlapping as (
    {{ mdm_lineage.mdm_overlaps('concerns', 'entity_id', 'states', 'entity_id', ['phase', 'merged_ms', 'is_deleted'], 'left') }}
),

happenings as (
    select {{ holding }}, key_state, from_ms as since_ms, greatest(from_ms, coalesce(period_from_ms, from_ms)) as at_ms, phase, merged_ms, is_deleted
    from overlapping

    union all

    select
        listings.{{ key_columns | join(', listings.') }}, listings.entity_id, listings.key_state, listings.at_ms,
        states.from_ms, states.phase, states.merged_ms, states.is_deleted
    from listings
    inner join states on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id'], 'listings', 'states') }}
    where listings.key_state = 'gone' and listings.next_ms is null and states.to_ms = {{ forever }} and listings.at_ms < states.from_ms
),

numbered as (
    select
        *,
        key_state = 'gone' and at_ms = since_ms as is_given_up,
        dense_rank() over (partition by {{ key }} order by at_ms) - 1 as moment_no
    from happenings
),

moments as (
    select
        {{ key }}, moment_no, at_ms as from_ms,
        coalesce(lead(at_ms) over (partition by {{ key }} order by at_ms), {{ forever }}) as to_ms,
        max(moment_no) over (partition by {{ key }}) as last_no
    from numbered
    group by {{ key }}, moment_no, at_ms
),

-- A loser's listing counts only until a record gives the key up after the merge: that moment is its stale_no.
-- Givings-up and losers are sorted on one time line, latest first, so that each loser's window holds those after its merge.
listed as (
    select
        *,
        max(moment_no) over (partition by {{ key }}) as last_no,
        lead(moment_no) over (partition by {{ holding }} order by at_ms) as next_no,
        case when phase % 2 = 1 then min(case when is_given_up then moment_no end) over (
            partition by {{ key }} order by case when is_given_up then at_ms else merged_ms + {{ mdm_lineage.mdm_settle_ms() }} + 1 end desc
        ) end as stale_no
    from numbered
),

spans as (
    {% for state, from_no, to_no in [('key_state', 'moment_no', 'coalesce(stale_no, last_no)'), ("'gone'", 'greatest(moment_no, stale_no)', 'last_no')] %}
        select
            {{ holding }}, phase, {{ state }} as key_state, coalesce(phase % 2 = 1, false) or coalesce(is_deleted, false) as is_closed,
            since_ms as newest_ms, {{ from_no }} as from_no, least(coalesce(next_no, last_no), {{ to_no }}) as to_no
        from listed
        {{ 'where stale_no is not null' if loop.last }}
        union all
    {% endfor %}
    -- For the present, the records themselves say which is closed and which is newest.
    select
        listed.{{ key_columns | join(', listed.') }}, listed.entity_id, listed.phase,
        case when listed.stale_no is null then listed.key_state else 'gone' end,
        coalesce(listed.phase % 2 = 1, false) or coalesce(records.is_deleted or records.is_linked, listed.is_deleted, false),
        coalesce(case when listed.key_state <> 'gone' and listed.stale_no is null then records.event_ms end, listed.since_ms),
        listed.last_no, listed.last_no + 1
    from listed
    left join {{ ref('int_mdm__latest_objects') }} as records
        on listed.mdm_system = records.mdm_system and listed.entity_id = records.object_id and records.object_kind = 'entity'
    where listed.next_no is null
),

{{ mdm_lineage.mdm_leaders('moments', 'spans', key_columns, ['entity_id', 'phase', 'key_state', 'is_closed', 'newest_ms'], best_first, places=2) }},

holders_over_time as (
    select
        {{ holding }}, key_state, from_ms, to_ms,
        case when phase % 2 = 1 then cast((phase + 1) / 2 as bigint) end as spell_no,
        lead(case when key_state = 'held' and not is_closed then entity_id end) over ({{ at_each_moment }}) as rival_id
    from mdm_leaders
    qualify row_number() over ({{ at_each_moment }}) = 1
)

-- A key that no record lists stays with the last one that did. An unmerge can revive an old listing for a moment, which does not count.
select
    {{ key }},
    coalesce(case when key_state = 'gone' then {{ mdm_lineage.mdm_carry_forward(lasting_holder, key, 'from_ms') }} end, entity_id) as entity_id,
    key_state, spell_no, from_ms, to_ms, rival_id
from holders_over_time
