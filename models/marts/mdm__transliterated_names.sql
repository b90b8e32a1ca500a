{{ config(enabled=mdm_lineage.mdm_flag_var('mdm_names_enabled', true)) }}

{% set pending = mdm_lineage.mdm_incremental(
    ['entity_id', 'first_name', 'last_name'], ['int_mdm__record_changes', 'int_mdm__lineage_changes', 'int_mdm__spelling_changes']
) %}

{# A project that builds only the names must still act on GDPR events. #}
{% for model_name in mdm_lineage.mdm_erasure_awaits() if mdm_lineage.mdm_location('event_rti') %}
-- depends_on: {{ ref(model_name) }}
{% endfor %}

with

names as (
    select * from {{ ref('int_mdm__record_names') }}
    where
        {{ mdm_lineage.mdm_is_pending('entity_id', pending) }}
        or {{ mdm_lineage.mdm_is_pending('first_name', pending) }}
        or {{ mdm_lineage.mdm_is_pending('last_name', pending) }}
)

select
    names.mdm_system,
    names.entity_id,
    case when names.mdm_system = 'reltio' then 'entities/' else '' end || names.entity_id as entity_uri,
    records.event_id,
    records.created_by,

    names.first_name,
    names.last_name,
    coalesce(firsts.latin_text, names.first_name) as first_name_latin,
    coalesce(lasts.latin_text, names.last_name) as last_name_latin,
    names.country_value as country,

    'configuration/sources/' || names.source_name as data_source,
    names.source_key as crosswalk_value,
    names.source_table,

    case
        when firsts.method <> lasts.method then firsts.method || ', ' || lasts.method
        else coalesce(lasts.method, firsts.method, 'ascii')
    end as method,
    coalesce(firsts.needs_review, false) or coalesce(lasts.needs_review, false) as needs_review,
    coalesce(lasts.icu_version, firsts.icu_version) as icu_version
from names
inner join {{ ref('int_mdm__latest_objects') }} as records
    on names.mdm_system = records.mdm_system and names.entity_id = records.object_id and records.object_kind = 'entity'
left join {{ ref('int_mdm__unclosed_losers') }} as losers on names.mdm_system = losers.mdm_system and names.entity_id = losers.entity_id
{% for part in ['first', 'last'] %}
    left join {{ ref('int_mdm__latin_names') }} as {{ part }}s
        on
            names.{{ part }}_name = {{ part }}s.name_text
            and coalesce(names.country, '') = {{ part }}s.country
            and {{ part }}s.name_part = '{{ part }}'
{% endfor %}
where losers.entity_id is null
