{#
    The kept key history, for lineage. While the sources that lineage is inferred for are off, it reads the
    history as earlier runs left it, and so need not wait for this run's crosswalks.
#}
{% macro mdm_key_holders_for(source_names) -%}
    {% for source_name in source_names if mdm_lineage.mdm_location(source_name) %}
        {{ return(ref('mdm_lineage', 'int_mdm__kept_key_holders')) }}
    {% endfor %}
    (
        select * from ({{ mdm_lineage.mdm_kept_so_far('int_mdm__kept_key_holders') }}) as so_far
        where first_seen_at <> {{ mdm_lineage.mdm_timestamp(mdm_lineage.mdm_run_ms()) }}
    )
{%- endmacro %}


{# A whole select: each change to a record's hold on a key, from versions and from publishes. #}
{% macro mdm_key_events(holders) -%}
    {% set holding = mdm_lineage.mdm_key_columns() | join(', ') ~ ', entity_id' %}
    select
        {{ holding }}, key_state, sort_version, event_order, first_seen_at,
        coalesce(event_ms, {{ mdm_lineage.mdm_millis('first_seen_at') }}) as event_ms
    from {{ holders }} as holders
    where origin = 'versions'

    union all

    select {{ holding }}, key_state, publish_ms, null, first_seen_at, at_ms
    from {{ ref('mdm_lineage', 'int_mdm__published_keys') }}
{%- endmacro %}


{# A whole select: the pending keys that have one kept row, which int_mdm__key_changes leaves out. #}
{% macro mdm_plain_keys(pending) -%}
    select * from {{ ref('mdm_lineage', 'int_mdm__key_events') }} as key_events
    where
        {{ mdm_lineage.mdm_is_pending('key_events.source_key', pending) }}
        and not exists (
            select 1 from {{ ref('mdm_lineage', 'int_mdm__key_changes') }} as changes
            where {{ mdm_lineage.mdm_same(mdm_lineage.mdm_key_columns(), 'changes', 'key_events') }}
        )
{%- endmacro %}
