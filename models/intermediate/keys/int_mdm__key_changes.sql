{% set pending = mdm_lineage.mdm_incremental(['source_key']) %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}
{% set key = key_columns | join(', ') %}
{% set holding = key ~ ', entity_id' %}
{% set newest_first = 'partition by ' ~ holding ~ ' order by ' ~ mdm_lineage.mdm_version_order('desc') ~ ', first_seen_at desc' %}

with

key_events as (
    select * from {{ ref('int_mdm__key_events') }} as kept
    where {{ mdm_lineage.mdm_is_pending('source_key', pending) }} and {{ mdm_lineage.mdm_is_real_key('kept') }}
),

-- Most keys have one row of history, and so one holder for good. These are the others.
busy_keys as (
    select {{ key }} from key_events
    group by {{ key }}
    having count(*) > 1
),

compared as (
    select
        {{ holding }}, key_state, event_ms,
        min(event_ms) over ({{ newest_first }} rows between unbounded preceding and 1 preceding) as next_ms
    from key_events
    where exists (
        select 1 from busy_keys
        where {{ mdm_lineage.mdm_same(key_columns, 'busy_keys', 'key_events') }}
    )
),

-- The order of the versions outranks their times: a state never held if a later version is stamped no later.
timely as (
    select * from compared
    where coalesce(event_ms < next_ms, true)
)

select {{ holding }}, key_state, event_ms as at_ms
from timely
qualify key_state is distinct from lag(key_state) over (partition by {{ holding }} order by event_ms)
