{% set key_columns = mdm_lineage.mdm_key_columns() %}
{% set key = key_columns | join(', ') %}
{% set by_holder = 'partition by ' ~ key ~ ', entity_id order by ' ~ mdm_lineage.mdm_version_order() %}
{% set in_order = 'order by event_ms, sort_version nulls first, event_order nulls first, entity_id' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}
{% set since_claim = 'partition by ' ~ key ~ ', claim_no ' ~ so_far %}

with

{{ mdm_lineage.mdm_placing_keys(ref('int_mdm__key_events')) }},

-- A link that is dated by its arrival may have begun at any time before.
link_ends as (
    {% for side in ['loser_id', 'winner_id'] %}
        {{ 'union all' if not loop.first }}
        select
            mdm_system, {{ side }} as entity_id,
            case when is_time_estimated and at_ms >= ingested_ms then {{ mdm_lineage.mdm_dawn() }} else at_ms end as at_ms
        from {{ ref('int_mdm__link_events') }}
    {% endfor %}
),

first_links as (
    select mdm_system, entity_id, min(at_ms) as at_ms from link_ends
    group by mdm_system, entity_id
),

-- When versions come out of order, a state is kept again for each. The answer must not depend on that.
changes as (
    select * from {{ ref('int_mdm__key_events') }} as key_events
    where
        exists (
            select 1 from mdm_placing_keys
            where {{ mdm_lineage.mdm_same(key_columns, 'mdm_placing_keys', 'key_events') }}
        )
    qualify key_state is distinct from lag(key_state) over ({{ by_holder }}) or event_ms < lag(event_ms) over ({{ by_holder }})
),

-- A key that a record lists before it has any link is its own. One that it gains later may be any member's,
-- unless it comes with a loser that was never seen before, as in a merge on the fly.
holdings as (
    select
        changes.*,
        unseen.loser_id as brought_by_id,
        changes.key_state <> 'gone'
        and coalesce(changes.event_ms + {{ mdm_lineage.mdm_settle_ms() }} < first_links.at_ms, true) as is_claim
    from changes
    left join first_links on changes.mdm_system = first_links.mdm_system and changes.entity_id = first_links.entity_id
    left join {{ ref('int_mdm__unseen_losers') }} as unseen
        on changes.mdm_system = unseen.mdm_system and changes.entity_id = unseen.winner_id and {{ mdm_lineage.mdm_is_near('unseen', 'changes.event_ms') }}
),

claimed as (
    select
        *,
        count(case when is_claim then 1 end) over (partition by {{ key }} {{ so_far }}) as claim_no,
        lead(event_ms) over ({{ by_holder }}) as until_ms,
        lead(case when event_ms = sort_version then sort_version end) over ({{ by_holder }}) as missed_in
    from holdings
),

owned as (
    select
        *,
        first_value(coalesce(brought_by_id, entity_id)) over ({{ since_claim }}) as owner_id,
        claim_no > 0 or first_value(brought_by_id) over ({{ since_claim }}) is not null as is_owner_sure
    from claimed
),

-- Once its owner's own record drops or retires a key, whoever holds it next says nothing about that id. In a publish, a merge drops keys too.
released as (
    select
        *,
        min(case when origin = 'versions' and key_state <> 'held' and entity_id = owner_id then event_ms end) over (
            partition by {{ key }}, claim_no
        ) as released_ms
    from owned
)

-- An erasure finds the tables that hold keys by their column key_state.
select
    {{ key }}, entity_id, key_state, event_ms, until_ms, missed_in, owner_id, is_owner_sure,
    lag(entity_id) over (partition by {{ key }} {{ in_order }}) as taken_from_id
from released
where key_state = 'retired' or (key_state = 'held' and coalesce(event_ms < released_ms - {{ mdm_lineage.mdm_settle_ms() }}, true))
