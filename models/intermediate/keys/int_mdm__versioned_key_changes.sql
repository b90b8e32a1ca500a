{{ config(materialized='ephemeral') }}

-- depends_on: {{ ref('int_mdm__record_changes') }}
{% set pending = mdm_lineage.mdm_pending_ids('int_mdm__kept_key_holders') %}
{% set holding = 'mdm_system, entity_id, source_name, source_table, source_key' %}
{% set moment = 'sort_version, event_ms, event_order' %}
{% set in_order = 'partition by ' ~ holding ~ ' order by ' ~ mdm_lineage.mdm_version_order() ~ ', first_seen_at nulls last' %}

with

kept as (
    select * from ({{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_key_holders') }}) as so_far
    where origin = 'versions' and {{ mdm_lineage.mdm_is_pending('entity_id', pending) }}
),

entity_rows as (
    select mdm_system, object_kind, object_id, version, event_ms, event_order, updated_ms, is_deleted, is_linked, lists_keys, crosswalks
    from {{ ref('stg_reltio__objects') }}
    where object_kind = 'entity' and {{ mdm_lineage.mdm_is_pending('object_id', pending) }}
),

-- A record with one row and no past has nothing to be compared with.
with_past as (
    select object_id as entity_id from {{ ref('int_mdm__latest_objects') }}
    where object_kind = 'entity' and mdm_system = 'reltio' and rows_received > 1 and {{ mdm_lineage.mdm_is_pending('object_id', pending) }}
    union
    select entity_id from kept
),

-- Only a live record shows, by leaving a key out, that the key is gone.
versions as (
    select
        mdm_system, object_id as entity_id, version, event_ms, event_order,
        {{ mdm_lineage.mdm_sort_version() }} as sort_version,
        lists_keys and not is_deleted and not is_linked as is_complete
    {# Read twice, entity_rows is held in memory. That saves a scan when it is small, and takes gigabytes when it is not. #}
    from {{ 'entity_rows' if pending else ref('stg_reltio__objects') }}
    where object_kind = 'entity' and object_id in (select with_past.entity_id from with_past)
),

timeline as (
    select
        mdm_system, entity_id, version, {{ moment }}, true as is_version, max(is_complete) as is_complete,
        {{ mdm_lineage.mdm_null('text') }} as source_name,
        {{ mdm_lineage.mdm_null('text') }} as source_table,
        {{ mdm_lineage.mdm_null('text') }} as source_key
    from versions
    group by mdm_system, entity_id, version, {{ moment }}

    union all

    select mdm_system, entity_id, null, {{ moment }}, false, false, source_name, source_table, source_key
    from kept
    where key_state <> 'gone'
),

stepped as (
    select *, row_number() over (partition by entity_id order by {{ mdm_lineage.mdm_version_order() }}, is_version) as step
    from timeline
),

followed as (
    select
        *,
        min(case when is_complete then step end) over (
            partition by entity_id order by step desc rows between unbounded preceding and 1 preceding
        ) as next_step
    from stepped
),

-- Every key is gone from its record's next version, unless that version lists it.
endings as (
    select
        earlier.mdm_system, earlier.entity_id, earlier.source_name, earlier.source_table, earlier.source_key,
        earlier.is_version, earlier.version, earlier.event_ms as listed_ms, earlier.event_order as listed_order,
        later.sort_version, later.event_ms, later.event_order
    from followed as earlier
    inner join followed as later on earlier.entity_id = later.entity_id and earlier.next_step = later.step
),

-- The moments that a version's listing speaks of.
effects as (
    select entity_id, version, event_ms as listed_ms, event_order as listed_order, {{ moment }}, false as is_ending from followed
    where is_version
    union all
    select entity_id, version, listed_ms, listed_order, {{ moment }}, true from endings
    where is_version
),

exploded as (
    {{ mdm_lineage.mdm_explode('entity_rows', 'crosswalks', 'crosswalk', {}) }}
),

crosswalks as (
    select
        mdm_system, object_id, version, event_ms, event_order,
        {% for column, value in mdm_lineage.mdm_crosswalk_key('crosswalk').items() %}
            {{ value }} as {{ column }},
        {% endfor %}
        {{ mdm_lineage.mdm_is_retired('crosswalk') }} as is_retired
    from exploded
),

sightings as (
    select
        crosswalks.mdm_system, crosswalks.object_id as entity_id, crosswalks.source_name, crosswalks.source_table, crosswalks.source_key,
        {% for column, listed in [('sort_version', 'version'), ('event_ms', 'event_ms'), ('event_order', 'event_order')] %}
            case when effects.entity_id is null then crosswalks.{{ listed }} else effects.{{ column }} end as {{ column }},
        {% endfor %}
        effects.entity_id is not null as has_past,
        case when effects.is_ending then 3 when crosswalks.is_retired then 2 else 1 end as state_no
    from crosswalks
    left join effects
        on
            crosswalks.object_id = effects.entity_id
            and crosswalks.version is not distinct from effects.version
            and crosswalks.event_ms is not distinct from effects.listed_ms
            and crosswalks.event_order is not distinct from effects.listed_order
    where crosswalks.source_key is not null

    union all

    select {{ holding }}, {{ moment }}, true, 3 from endings
    where not is_version
),

states as (
    select {{ holding }}, {{ moment }}, has_past, case min(state_no) when 1 then 'held' when 2 then 'retired' else 'gone' end as key_state
    from sightings
    group by {{ holding }}, {{ moment }}, has_past
    -- Leaves out rows with no id. As a `where` it would be pushed into the scan of the source, and slow it.
    having count(entity_id) > 0
),

beside_kept as (
    select {{ holding }}, {{ moment }}, key_state, {{ mdm_lineage.mdm_null('timestamp') }} as first_seen_at from states
    where has_past
    union all
    select {{ holding }}, {{ moment }}, key_state, first_seen_at from kept
)

select 'versions' as origin, {{ holding }}, key_state, {{ moment }}
from states
where not has_past

union all

-- An event was kept after the last version known then. A version that came late may have said the same before it.
select 'versions', {{ holding }}, key_state, {{ moment }}
from beside_kept
qualify
    first_seen_at is null
    and (
        key_state is distinct from lag(key_state) over ({{ in_order }})
        or event_ms < lag(case when event_order is not null then event_ms end) over ({{ in_order }})
    )
