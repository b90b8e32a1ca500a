{{ config(materialized='table', on_schema_change='sync_all_columns') }}

{% set pending = mdm_lineage.mdm_incremental(['row_id'], ['int_mdm__event_changes']) if mdm_lineage.mdm_location('event_rti') else none %}
{% set object_columns, object_shape, numbers = mdm_lineage.mdm_object_columns(), {}, ['millis', 'bigint'] %}
{% set envelope_columns = {'envelope_ms': ['millis', 'updatedTime'], 'envelope_version': ['bigint', 'objectVersion']} %}
{% for shape, field in object_columns.values() %}
    {% do object_shape.update({field: 'text' if shape in numbers else shape}) %}
{% endfor %}

with

parsed as (
    select
        event_id, event_order_text, arrival_ms, row_uri, row_type_path, row_key, row_id, payload_json, unreadable_type, unreadable_column,
        {{ mdm_lineage.mdm_cast('payload_json', {
            'type': 'text', 'uri': 'text', 'uris': ['text'], 'updatedTime': 'text', 'objectVersion': 'text', 'object': object_shape
        }) }} as body
    from {{ ref('base_event_rti__rows') }}
    where {{ mdm_lineage.mdm_is_pending('row_id', pending) }}
),

flattened as (
    select
        event_id,
        event_order_text,
        arrival_ms,
        row_type_path,
        row_key,
        row_id,
        unreadable_type as row_unreadable_type,
        unreadable_column as row_unreadable_column,
        {{ mdm_lineage.mdm_field('body', 'type') }} as event_type,
        {{ mdm_lineage.mdm_field('body', 'uris', []) }} as uris,
        {% set snapshot, checked = mdm_lineage.mdm_field('body', 'object', {}), [] %}
        {% for parent, columns in [('body', envelope_columns), (snapshot, object_columns)] %}
            {% for alias, (shape, field) in columns.items() %}
                {% set part = mdm_lineage.mdm_field(parent, field, 'text' if shape in numbers else shape) %}
                {% if shape in numbers %}
                    {% do checked.append((field, shape, alias ~ '_text', alias)) %}
                    {{ part }} as {{ alias }}_text,
                {% endif %}
                {{ mdm_lineage.mdm_cast(part, shape) if shape in numbers else part }} as {{ alias }},
            {% endfor %}
        {% endfor %}
        {# The payload is parsed again only where such a field is missing. #}
        {% for field, event_types in [('crosswalks', '%'), ('members', 'INTERACTION%')] %}
            {% set again = mdm_lineage.mdm_cast('payload_json', {'object': {field: 'text'}}) %}
            {% do checked.append((field, object_shape[field], field ~ '_text', field)) %}
            case
                when
                    {{ mdm_lineage.mdm_field(snapshot, field, object_shape[field]) }} is null
                    and {{ mdm_lineage.mdm_field('body', 'type') }} like '{{ event_types }}'
                    then {{ mdm_lineage.mdm_field(mdm_lineage.mdm_field(again, 'object', {}), field) }}
            end as {{ field }}_text,
        {% endfor %}
        coalesce({{ mdm_lineage.mdm_field(snapshot, 'uri') }}, {{ mdm_lineage.mdm_field('body', 'uri') }}, row_uri) as subject_uri
    from parsed
),

identified as (
    select
        'reltio' as mdm_system,
        flattened.*,
        {{ mdm_lineage.mdm_unreadable(checked, inherited='row_') }},
        coalesce({{ mdm_lineage.mdm_cast('event_order_text', 'bigint') }}, 0) as event_order,
        coalesce(envelope_ms, updated_ms) as stated_ms,
        attributes is not null or crosswalks is not null or start_object is not null or members is not null as has_snapshot,
        case when event_type is null or event_type like 'ENTIT%' then {{ mdm_lineage.mdm_bare_id('subject_uri') }} end as entity_id,
        case when event_type like 'RELATION%' then {{ mdm_lineage.mdm_bare_id('subject_uri', 'relations') }} end as relation_id,
        case when event_type like 'INTERACTION%' then {{ mdm_lineage.mdm_bare_id('subject_uri', 'interactions') }} end as interaction_id,
        {{ mdm_lineage.mdm_bare_id(mdm_lineage.mdm_field('start_object', 'objectURI')) }} as start_id,
        {{ mdm_lineage.mdm_bare_id(mdm_lineage.mdm_field('end_object', 'objectURI')) }} as end_id,
        case
            when event_type is null then 'unreadable'
            when event_type in ('ENTITIES_MERGED', 'ENTITIES_MERGED_MANUALLY', 'ENTITIES_MERGED_ON_THE_FLY') then 'merged'
            when event_type in ({{ mdm_lineage.mdm_split_event_types() }}) then 'split'
            when event_type = 'ENTITY_REMOVED_GDPR' then 'erased'
            when event_type in ('ENTITY_LOST_MERGE', 'RELATION_LOST_MERGE', 'RELATIONSHIP_LOST_MERGE') then 'lost'
            when split_part(event_type, '_', 1) in ('ENTITY', 'RELATIONSHIP', 'INTERACTION')
                then lower(substr(event_type, length(split_part(event_type, '_', 1)) + 2))
        end as happening
    from flattened
),

screened as (
    select
        identified.*,
        hosted.host_id is null and {{ mdm_lineage.mdm_not_erased('reltio', 'identified.entity_id') }} as is_clear
    from identified
    {{ mdm_lineage.mdm_join_erased_periods('identified.entity_id', 'case when identified.has_snapshot then identified.stated_ms end') }}
)

-- Merges and splits tell of other ids too. So those that describe an erased id stay, without their snapshot.
select
    mdm_system, event_id, event_order_text, event_order, arrival_ms, row_type_path, row_key, row_id,
    event_type, happening, uris, envelope_ms, envelope_version, stated_ms,
    subject_uri, entity_id, relation_id, interaction_id, start_id, end_id,
    {% for column in object_columns | list + ['unreadable_type', 'unreadable_column'] %}
        {{ column if column in ['type_path', 'version', 'updated_by'] else 'case when is_clear then ' ~ column ~ ' end as ' ~ column }},
    {% endfor %}
    has_snapshot and is_clear as has_snapshot
from screened
where
    (happening in ('merged', 'split') or (is_clear and happening in ('unreadable', 'created', 'changed', 'removed', 'erased', 'lost')))
    and {{ mdm_lineage.mdm_not_erased('reltio', 'screened.start_id') }}
    and {{ mdm_lineage.mdm_not_erased('reltio', 'screened.end_id') }}
