{{ config(materialized='ephemeral') }}

select mdm_system, loser_id, winner_id, at_ms + 1 as from_ms, until_ms - {{ mdm_lineage.mdm_settle_ms() }} as to_ms
from {{ ref('int_mdm__told_steps') }}
where not is_removal and at_ms + {{ mdm_lineage.mdm_settle_ms() }} + 1 < until_ms
