-- Only an erasure adds rows here.
-- depends_on: {{ ref('int_mdm__kept_erased_ids') }}

with

nothing_new as (
    {{ mdm_lineage.mdm_nothing_kept('int_mdm__kept_erased_periods') }}
)

{{ mdm_lineage.mdm_keep('nothing_new', only_unseen=false) }}
