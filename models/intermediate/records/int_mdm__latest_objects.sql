{% set pending = mdm_lineage.mdm_incremental(['object_id'], ['int_mdm__record_changes']) %}
{% set object_columns = ['mdm_system', 'object_kind', 'object_id'] %}
{% set object = object_columns | join(', ') %}
{% set state_columns = ['version', 'event_ms', 'updated_ms', 'is_deleted', 'is_linked'] %}
{% set snapshot_columns = ['object_type', 'start_id', 'end_id', 'label', 'created_by', 'event_id', 'created_ms', 'start_ms', 'end_ms', 'version_key'] %}
{% set newest_first = mdm_lineage.mdm_newest_first() %}

with

versions as (
    select
        {{ object }}, {{ (state_columns + snapshot_columns) | join(', ') }},
        event_order, event_order_text, has_snapshot, is_received,
        {{ mdm_lineage.mdm_sort_version() }} as sort_version
    from {{ ref('int_mdm__objects') }}
    where object_id is not null and {{ mdm_lineage.mdm_is_pending('object_id', pending) }}
),

-- Most objects have one row, and need no sorting.
repeated as (
    select {{ object }}, count(case when is_received then 1 end) as rows_received
    from versions
    group by {{ object }}
    having count(*) > 1
),

tallied as (
    select versions.*, repeated.rows_received
    from versions
    inner join repeated on {{ mdm_lineage.mdm_equal(object_columns, 'versions', 'repeated') }}
),

ranked as (
    select
        *,
        row_number() over ({{ newest_first }}) as age,
        coalesce(lead(version_key) over ({{ newest_first }}) = version_key, false) as has_copies
    from tallied
),

-- An event may change a record's state without describing it: the last snapshot then stands.
last_snapshots as (
    select ranked.* from ranked
    inner join ranked as newest on {{ mdm_lineage.mdm_same(object_columns, 'ranked', 'newest') }}
    where ranked.has_snapshot and newest.age = 1 and not newest.has_snapshot
    qualify ranked.age = min(ranked.age) over (partition by ranked.{{ object_columns | join(', ranked.') }})
)

select
    {{ object }}, {{ (state_columns + snapshot_columns) | join(', ') }},
    false as has_copies,
    event_ms as snapshot_ms,
    cast(case when is_received then 1 else 0 end as bigint) as rows_received
from versions
where
    not exists (
        select 1 from repeated
        where {{ mdm_lineage.mdm_equal(object_columns, 'versions', 'repeated') }}
    )

union all

select
    ranked.{{ (object_columns + state_columns) | join(', ranked.') }},
    {% for column in snapshot_columns + ['has_copies', 'event_ms'] %}
        case when last_snapshots.age is null then ranked.{{ column }} else last_snapshots.{{ column }} end,
    {% endfor %}
    ranked.rows_received
from ranked
left join last_snapshots on {{ mdm_lineage.mdm_same(object_columns, 'ranked', 'last_snapshots') }}
where ranked.age = 1
