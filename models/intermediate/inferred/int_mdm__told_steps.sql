{{ config(materialized='ephemeral') }}

{% set in_order = 'partition by mdm_system, loser_id order by ' ~ mdm_lineage.mdm_link_order() %}

select
    mdm_system, loser_id, winner_id, is_removal, at_ms,
    case when origin = 'inferred' then version end as publish_ms,
    coalesce(not lag(is_removal) over ({{ in_order }}), false) as was_merged,
    coalesce(lead(at_ms) over ({{ in_order }}), {{ mdm_lineage.mdm_forever() }}) as until_ms
from {{ ref('int_mdm__link_events') }}
where origin in ('events', 'inferred')
