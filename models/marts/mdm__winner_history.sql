select
    mdm_system,
    entity_id,
    winner_id,
    is_inferred,
    {{ mdm_lineage.mdm_timestamp('from_ms') }} as valid_from,
    {{ mdm_lineage.mdm_timestamp('to_ms') }} as valid_to
from {{ ref('int_mdm__resolved_periods') }} as periods
where {{ mdm_lineage.mdm_survives('periods', 'entity_id') }}
