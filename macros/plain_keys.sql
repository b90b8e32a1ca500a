{# A whole select: the pending keys that have one kept row, which int_mdm__key_changes leaves out. #}
{% macro mdm_plain_keys(pending) -%}
    select * from {{ ref('mdm_lineage', 'int_mdm__key_events') }} as key_events
    where
        {{ mdm_lineage.mdm_is_pending('key_events.source_key', pending) }}
        and {{ mdm_lineage.mdm_is_real_key('key_events') }}
        and not exists (
            select 1 from {{ ref('mdm_lineage', 'int_mdm__key_changes') }} as changes
            where {{ mdm_lineage.mdm_same(mdm_lineage.mdm_key_columns(), 'changes', 'key_events') }}
        )
{%- endmacro %}
