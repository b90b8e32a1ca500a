{{ config(materialized='ephemeral') }}

{% set in_order = 'partition by mdm_system order by seen_ms' %}

with

sightings as (
    select mdm_system, event_ms as seen_ms, 'records' as seen from {{ ref('int_mdm__kept_presence') }}
    where origin = 'publish'
    union
    select mdm_system, sort_version, 'keys' from {{ ref('int_mdm__kept_key_holders') }}
    where origin = 'publish'
    union
    select mdm_system, {{ mdm_lineage.mdm_millis('first_seen_at') }}, 'incremental' from {{ ref('int_mdm__kept_records') }}
    union
    select 'tamr', {{ mdm_lineage.mdm_forever() }}, 'records'
),

commands as (
    select
        mdm_system,
        seen_ms,
        max(seen = 'records') as saw_records,
        max(seen = 'incremental') as was_incremental,
        min(seen = 'keys') as saw_only_keys,
        max(seen = 'keys') as saw_keys
    from sightings
    group by mdm_system, seen_ms
),

-- An orchestrator may give each model a command of its own. A publish's keys are then seen just after its records.
lined_up as (
    select
        *,
        case when not saw_keys and lead(saw_only_keys) over ({{ in_order }}) then lead(seen_ms) over ({{ in_order }}) else seen_ms end as publish_ms,
        count(case when was_incremental then 1 end) over ({{ in_order }} rows between unbounded preceding and current row) as incrementals
    from commands
)

select
    mdm_system,
    seen_ms,
    publish_ms,
    case
        when incrementals > coalesce(lag(incrementals) over ({{ in_order }}), 0)
            then coalesce(lag(publish_ms) over ({{ in_order }}), {{ mdm_lineage.mdm_dawn() }})
    end as incremental_since_ms
from lined_up
where saw_records
