{{ config(materialized='ephemeral') }}

with

unreadable_columns as (
    {% for source_model, id in [
        ('stg_reltio__objects', 'object_id'), ('stg_reltio__links', 'loser_id'), ('stg_reltio__activity_items', 'activity_id'),
        ('stg_tamr__records', 'entity_id'), ('stg_tamr__keys', 'entity_id'), ('stg_tamr__relationships', 'relation_id')
    ] %}
        {{ 'union all' if not loop.first }}
        select mdm_system, unreadable_type, {{ id }} as object_id, unreadable_column
        from {{ ref(source_model) }}
        where unreadable_type is not null
    {% endfor %}
)

select mdm_system, unreadable_type as issue_type, object_id, 'Its column ' || unreadable_column || ' cannot be read.' as detail
from unreadable_columns

union all

select mdm_system, 'unreadable_id', object_uri, cast(count(*) as string) || ' ' || object_kind || ' row(s) with no readable id are set aside.'
from {{ ref('int_mdm__objects') }}
where object_id is null
group by mdm_system, object_kind, object_uri

union all

select
    mdm_system,
    fault,
    coalesce(loser_id, winner_id),
    'A row of ' || origin || ' is set aside: '
    || case fault when 'self_link' then 'it links the id to itself.' when 'unreadable_id' then 'it lacks a readable id.' else 'it has no readable time.' end
from {{ ref('int_mdm__source_links') }}
where fault is not null

union all

-- Read as milliseconds, the epoch seconds of this century fall early in 1970.
select mdm_system, 'unreadable_date', loser_id, 'A row of ' || origin || ' is dated 1970. Its time seems to be in seconds, not milliseconds.'
from {{ ref('int_mdm__source_links') }}
where event_ms between 946684800 and 4102444800

union all

select
    mdm_system,
    case when event_ms is null then 'unreadable_date' else 'unreadable_id' end,
    coalesce(entity_id, activity_id),
    'A split activity is set aside: it has no ' || case when event_ms is null then 'time.' else 'id.' end
from {{ ref('stg_reltio__activity_items') }}
where event_type in ({{ mdm_lineage.mdm_split_event_types() }}) and (event_ms is null or coalesce(entity_id, other_id) is null)

union all

select mdm_system, 'unreadable_id', entity_id, cast(count(*) as string) || ' row(s) of ' || dataset || ' that lack an id are set aside.'
from {{ ref('stg_tamr__keys') }}
where entity_id is null or source_key is null
group by mdm_system, dataset, entity_id

union all

select mdm_system, 'unreadable_json', entity_id, 'The data of one of its source records is not a JSON object.'
from {{ ref('stg_tamr__keys') }}
where attributes not in ('', 'null') and not {{ mdm_lineage.mdm_is_json_object('attributes') }}
