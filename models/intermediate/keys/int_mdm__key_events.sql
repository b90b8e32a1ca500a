{{ config(materialized='view') }}

{{ mdm_lineage.mdm_key_events(ref('int_mdm__kept_key_holders')) }}
