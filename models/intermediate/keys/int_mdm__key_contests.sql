{% set pending = mdm_lineage.mdm_incremental(['source_key']) %}
{% set key_columns = mdm_lineage.mdm_key_columns() %}
{% set key = key_columns | join(', ') %}
{% set holding = key ~ ', entity_id' %}
{% set best_first = "partition by " ~ key ~ ", at_ms order by key_state = 'gone', is_closed, key_state = 'retired', newest_ms desc, entity_id" %}
{% set lasting_holder = "case when key_state <> 'gone' and from_ms + " ~ mdm_lineage.mdm_settle_ms() ~ ' < to_ms then entity_id end' %}

with

changes as (
    select * from {{ ref('int_mdm__key_changes') }}
    where {{ mdm_lineage.mdm_is_pending('source_key', pending) }}
),

holders as (
    select distinct {{ holding }} from changes
),

-- A record's phase is odd while it is merged, and even while it stands alone.
record_changes as (
    select mdm_system, entity_id, from_ms as at_ms, 2 * spell_no - 1 as phase, {{ mdm_lineage.mdm_null('boolean') }} as is_deleted
    from {{ ref('int_mdm__spells') }}
    union all
    select mdm_system, entity_id, to_ms, 2 * spell_no, null from {{ ref('int_mdm__spells') }}
    where to_ms < {{ mdm_lineage.mdm_forever() }}
    union all
    select mdm_system, entity_id, event_ms, null, not is_present from {{ ref('int_mdm__kept_presence') }}
    where origin = 'versions'
),

happenings as (
    select {{ holding }}, at_ms, key_state, null as phase, null as is_deleted from changes
    union all
    select holders.*, record_changes.at_ms, null, record_changes.phase, record_changes.is_deleted
    from holders
    inner join record_changes on {{ mdm_lineage.mdm_same(['mdm_system', 'entity_id'], 'holders', 'record_changes') }}
),

-- Every record that ever held the key, at every moment when something changed for one of them.
grid as (
    select
        holders.*,
        {% for column in ['key_state', 'phase', 'is_deleted'] %}
            max(case when happenings.entity_id = holders.entity_id then happenings.{{ column }} end) as {{ column }},
        {% endfor %}
        happenings.at_ms
    from holders
    inner join happenings on {{ mdm_lineage.mdm_same(key_columns, 'holders', 'happenings') }}
    group by holders.{{ key_columns | join(', holders.') }}, holders.entity_id, happenings.at_ms
),

filled as (
    select
        {{ holding }},
        at_ms,
        {{ mdm_lineage.mdm_carry_forward('key_state', holding, 'at_ms') }} as key_state,
        {{ mdm_lineage.mdm_carry_forward('case when key_state is not null then at_ms end', holding, 'at_ms') }} as since_ms,
        {{ mdm_lineage.mdm_carry_forward('phase', holding, 'at_ms') }} as phase,
        {{ mdm_lineage.mdm_carry_forward('case when phase % 2 = 1 then at_ms end', holding, 'at_ms') }} as merged_ms,
        {{ mdm_lineage.mdm_carry_forward('is_deleted', holding, 'at_ms') }} as is_deleted,
        lead(at_ms) over (partition by {{ holding }} order by at_ms) as next_ms
    from grid
),

-- A loser's last listing counts only until a record that took the key over gives it up.
listed as (
    select
        {{ holding }}, at_ms, since_ms, next_ms, phase, is_deleted,
        case
            when
                phase % 2 = 1
                and merged_ms + {{ mdm_lineage.mdm_settle_ms() }} < max(case when key_state = 'gone' then since_ms end) over (partition by {{ key }}, at_ms)
                then 'gone'
            else key_state
        end as key_state
    from filled
    where key_state is not null
),

-- For the present, the records themselves say which is closed and which is newest.
candidates as (
    select
        listed.*,
        coalesce(listed.phase % 2 = 1, false) or coalesce(records.is_deleted or records.is_linked, listed.is_deleted, false) as is_closed,
        coalesce(case when listed.key_state <> 'gone' then records.event_ms end, listed.since_ms) as newest_ms
    from listed
    left join {{ ref('int_mdm__latest_objects') }} as records
        on
            listed.mdm_system = records.mdm_system
            and case when listed.next_ms is null then listed.entity_id end = records.object_id
            and records.object_kind = 'entity'
),

holders_over_time as (
    select
        {{ holding }},
        key_state,
        case when phase % 2 = 1 then cast((phase + 1) / 2 as bigint) end as spell_no,
        at_ms as from_ms,
        coalesce(next_ms, {{ mdm_lineage.mdm_forever() }}) as to_ms,
        lead(case when key_state = 'held' and not is_closed then entity_id end) over ({{ best_first }}) as rival_id
    from candidates
    qualify row_number() over ({{ best_first }}) = 1
)

-- A key that no record lists stays with the last one that did. An unmerge can revive an old listing for a moment, which does not count.
select
    {{ key }},
    coalesce(case when key_state = 'gone' then {{ mdm_lineage.mdm_carry_forward(lasting_holder, key, 'from_ms') }} end, entity_id) as entity_id,
    key_state, spell_no, from_ms, to_ms, rival_id
from holders_over_time
