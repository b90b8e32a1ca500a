{{ config(materialized='incremental', incremental_strategy='append', pre_hook='{{ mdm_lineage.mdm_drop_old_marks() }}') }}
-- The hooks of the incremental models add the rows.
-- depends_on: {{ ref('int_mdm__builds') }}

select
    {{ mdm_lineage.mdm_null('text') }} as model_name,
    {{ mdm_lineage.mdm_null('bigint') }} as step_no,
    {{ mdm_lineage.mdm_null('bigint') }} as change_no,
    {{ mdm_lineage.mdm_null('bigint') }} as row_count,
    {{ mdm_lineage.mdm_null('text') }} as signature
from (select 1 as nothing) as absent
where false
