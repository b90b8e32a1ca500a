{% set key = mdm_lineage.mdm_key_columns() | join(', ') %}

with

kept as (
    select {{ key }}, entity_id, key_state, sort_version as publish_ms, event_ms, first_seen_at
    from {{ ref('int_mdm__kept_key_holders') }}
    where origin = 'publish'
),

-- Most keys have never left their record, and need no sorting.
keys_that_left as (
    select distinct {{ key }} from kept
    where key_state = 'gone'
),

sorted_out as (
    select kept.*, keys_that_left.source_key is not null as has_left
    from kept
    left join keys_that_left on {{ mdm_lineage.mdm_same(mdm_lineage.mdm_key_columns(), 'kept', 'keys_that_left') }}
),

moves as (
    select
        *,
        min(case when key_state = 'held' then entity_id end) over (partition by {{ key }}, publish_ms) as taken_by_id,
        max(key_state = 'gone') over (partition by {{ key }}, publish_ms) as was_given_up,
        min(publish_ms) over (partition by {{ key }}, entity_id) = min(publish_ms) over (partition by {{ key }}) as is_own_key,
        max(event_ms) over (partition by {{ key }}, publish_ms) as stated_ms,
        max(event_ms) over (partition by {{ key }} order by publish_ms range between unbounded preceding and 1 preceding) as earlier_ms
    from sorted_out
    where has_left
),

-- A time that did not move on with the key says nothing about the move.
dated as (
    select *, case when stated_ms > coalesce(earlier_ms, {{ mdm_lineage.mdm_dawn() }}) then stated_ms end as trusted_ms
    from moves
)

select
    {{ key }},
    entity_id,
    key_state,
    is_own_key,
    case when key_state = 'gone' then taken_by_id end as moved_to_id,
    -- Keys that reached one record at one time moved together, even if one dataset told of it a publish late.
    case
        when was_given_up and trusted_ms is not null
            then min(publish_ms) over (partition by mdm_system, taken_by_id, trusted_ms, was_given_up)
        else publish_ms
    end as publish_ms,
    first_seen_at,
    min(coalesce(trusted_ms, publish_ms)) over (
        partition by {{ key }} order by first_seen_at desc rows between unbounded preceding and current row
    ) as at_ms
from dated

union all

select {{ key }}, entity_id, key_state, true, null, publish_ms, first_seen_at, coalesce(event_ms, publish_ms)
from sorted_out
where not has_left
