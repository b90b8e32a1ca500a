-- depends_on: {{ ref('int_mdm__kept_presence') }}
{{ config(pre_hook='{{ mdm_lineage.mdm_check_publish() }}', post_hook='{{ mdm_lineage.mdm_drop_replaced_records() }}') }}

with

kept as (
    {{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_records') }}
),

published as (
    select * from {{ ref('stg_tamr__records') }}
    where entity_id is not null and {{ mdm_lineage.mdm_tamr_publish() == 'incremental' }}
    qualify row_number() over (partition by mdm_system, entity_id order by version desc nulls last, updated_ms desc nulls last, attributes desc nulls last) = 1
),

-- A destination can lose or gain either field, so only one that both rows have can show the published row to be older.
newer as (
    select published.* from published
    left join kept
        on
            published.mdm_system = kept.mdm_system and published.entity_id = kept.entity_id
            and case when published.version <> kept.version then published.version < kept.version else published.updated_ms < kept.updated_ms end
    where kept.entity_id is null
)

{{ mdm_lineage.mdm_keep('newer') }}
