{{ config(materialized='table') }}

with

listings as (
    {% if mdm_lineage.mdm_tamr_publish() == 'full' %}
        select 'records' as dataset, entity_type as table_id, null as source_name, entity_id as listed_id, file_name
        from {{ ref('stg_tamr__records') }}

        union all
    {% endif %}
    select dataset, source_table as table_id, source_name, source_key as listed_id, file_name
    from {{ ref('stg_tamr__keys') }}
    where entity_id is not null
),

-- depends_on: {{ ref('stg_tamr__records') }}
-- depends_on: {{ ref('stg_tamr__relationships') }}
listed_now as (
    select dataset, table_id, source_name, min(file_name) as first_file, max(file_name) as last_file
    from listings
    where listed_id is not null
    group by dataset, table_id, source_name, listed_id
),

kept_presence as (
    {{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_presence') }}
),

kept_keys as (
    {{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_key_holders') }}
),

-- Kept rows alternate between coming and going, so their sum is what the last publish listed.
tallies as (
    select
        dataset, table_id, source_name, 1 as rows_now, 0 as rows_before,
        case when first_file <> last_file then first_file || ' and ' || last_file end as overlapping_files
    from listed_now

    union all

    select 'records', entity_type, null, 0, case when is_present then 1 else -1 end, null
    from kept_presence
    where mdm_system = 'tamr' and {{ mdm_lineage.mdm_tamr_publish() == 'full' }} and {{ mdm_lineage.mdm_survives('kept_presence', 'entity_id') }}

    {% if mdm_lineage.mdm_tamr_publish() == 'incremental' %}
        union all

        -- Full publishes leave no values behind, so the first incremental one after them is measured against the last.
        select 'records', null, null, listed.record_count, last_full.record_count, null
        from (
            select sum(case when is_present then 1 else -1 end) as record_count, max(first_seen_at) as seen_at
            from kept_presence
            where mdm_system = 'tamr' and {{ mdm_lineage.mdm_survives('kept_presence', 'entity_id') }}
        ) as last_full
        cross join (select max(first_seen_at) as seen_at from ({{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_records') }}) as kept) as last_incremental
        cross join (select count(distinct entity_id) as record_count from {{ ref('stg_tamr__records') }}) as listed
        where last_full.record_count > 0 and coalesce(last_full.seen_at > last_incremental.seen_at, true)
    {% endif %}

    union all

    -- The keys of a record that has gone are no loss.
    select
        case when kept_keys.source_name = 'tamr_id' then 'id_mapping' else 'source_records' end,
        kept_keys.source_table, kept_keys.source_name, 0, case when kept_keys.key_state = 'gone' then -1 else 1 end, null
    from kept_keys
    where
        kept_keys.mdm_system = 'tamr' and {{ mdm_lineage.mdm_is_real_key('kept_keys') }}
        {% if mdm_lineage.mdm_tamr_publish() == 'full' %}
            and kept_keys.entity_id in (select records.entity_id from {{ ref('stg_tamr__records') }} as records)
        {% endif %}
),

sources as (
    select
        dataset, table_id, coalesce(source_name, '(no name)') as shown_name,
        sum(rows_now) as rows_now, sum(rows_before) as rows_before, min(overlapping_files) as overlapping_files
    from tallies
    group by dataset, table_id, source_name
)

select
    'tamr' as mdm_system,
    dataset,
    table_id,
    sum(sources.rows_now) as rows_now,
    sum(sources.rows_before) as rows_before,
    min(overlapping_files) as overlapping_files,
    min(case when sources.rows_now = 0 and sources.rows_before > 0 then shown_name end) as lost_source,
    min(case when sources.rows_before = 0 and sources.rows_now > 0 then shown_name end) as new_source
from sources
group by dataset, table_id
