{{ config(materialized='incremental', incremental_strategy='append', full_refresh=false, pre_hook='{{ mdm_lineage.mdm_drop_old_marks() }}') }}
-- The hooks at the start and end of a run add the rows.
-- depends_on: {{ ref('int_mdm__kept_erased_ids') }}

select
    {{ mdm_lineage.mdm_null('text') }} as model_name,
    {{ mdm_lineage.mdm_null('bigint') }} as step_no,
    {{ mdm_lineage.mdm_null('boolean') }} as is_finished
from (select 1 as nothing) as absent
where false
