{#
    CTEs that end in `mdm_changed_ids`: every id whose winner, today or in the past, may rest on a kept row
    first seen after the given load. `mdm_new_keys` and `mdm_loads` are there for the caller too.
#}
{% macro mdm_changes_since(since, since_sql) -%}
    {% if since is not none and since_sql is not none %}
        {{ exceptions.raise_compiler_error('Give since or since_sql, not both.') }}
    {% endif %}
    {% set since_ms = mdm_lineage.mdm_moment_ms(since, 'since') if since is not none
        else mdm_lineage.mdm_whole_millis('given.moment', none) if since_sql else mdm_lineage.mdm_null('bigint') %}
    {% set is_new = mdm_lineage.mdm_millis('first_seen_at') ~ ' > (select since_ms from mdm_since)' %}
    {% set key_columns = mdm_lineage.mdm_key_columns() %}
    {% set links, key_rows = ref('mdm_lineage', 'int_mdm__kept_links'), ref('mdm_lineage', 'int_mdm__kept_key_holders') %}
    {% set presence, erased = ref('mdm_lineage', 'int_mdm__kept_presence'), ref('mdm_lineage', 'int_mdm__kept_erased_ids') %}

    mdm_since as (
        select coalesce({{ since_ms }}, {{ mdm_lineage.mdm_dawn() }}) as since_ms
        {% if since_sql %}from (select ({{ since_sql }}) as moment) as given{% endif %}
    ),

    mdm_loads as (
        select max(first_seen_at) as loaded_at
        from (
            {% for kept in [links, key_rows, presence, erased] %}
                {{ 'union all' if not loop.first }} select max(first_seen_at) as first_seen_at from {{ kept }}
            {% endfor %}
        ) as last_rows
    ),

    mdm_new_keys as (
        select distinct {{ key_columns | join(', ') }} from {{ key_rows }} where {{ is_new }}
    ),

    {# Where links are inferred, they rest on an id's own keys and on where those went. #}
    mdm_inferred_ids as (
        select mdm_system, entity_id from {{ key_rows }} where origin = 'publish' and key_state = 'gone'
        union
        select mdm_system, loser_id from {{ links }} where origin = 'events' and not is_removal
    ),

    {{ mdm_lineage.mdm_placing_keys(key_rows) }},

    mdm_ids_with_news as (
        select mdm_system, loser_id as entity_id from {{ links }} where {{ is_new }}
        union
        select mdm_system, winner_id from {{ links }} where {{ is_new }}
        union
        select mdm_system, entity_id from {{ key_rows }} where {{ is_new }}
    ),

    {# After a split, they also rest on all that is known of the other records that held those keys. #}
    mdm_telling_keys as (
        select * from mdm_new_keys
        union
        select * from (select * from mdm_placing_keys intersect {{ mdm_lineage.mdm_keys_of('mdm_ids_with_news', key_rows) }}) as stirred
    ),

    mdm_ids_with_key_news as (
        {{ mdm_lineage.mdm_holders_of('mdm_telling_keys', key_rows) }}
    ),

    mdm_named_ids as (
        select mdm_system, loser_id as entity_id from {{ links }} where {{ is_new }}
        union
        select mdm_system, entity_id from {{ presence }} where {{ is_new }}
        union
        select mdm_system, entity_id from {{ erased }} where {{ is_new }}
        union
        select * from (select * from mdm_inferred_ids intersect select * from mdm_ids_with_key_news) as inferred
    ),

    {# Every cycle that a walk could enter passes through the id that it began at, so named ids are never entered. #}
    mdm_other_links as (
        select periods.mdm_system, periods.loser_id, periods.winner_id, periods.from_ms, periods.to_ms
        from {{ ref('mdm_lineage', 'int_mdm__link_periods') }} as periods
        left join mdm_named_ids as named on periods.mdm_system = named.mdm_system and periods.loser_id = named.entity_id
        where named.entity_id is null and periods.from_ms < periods.to_ms
    ),

    mdm_beneath (mdm_system, entity_id, from_ms, to_ms) {{ mdm_lineage.mdm_any_depth() }} as (
        select mdm_system, entity_id, {{ mdm_lineage.mdm_dawn() }}, {{ mdm_lineage.mdm_forever() }} from mdm_named_ids

        union all

        select links.mdm_system, links.loser_id, greatest(links.from_ms, mdm_beneath.from_ms), least(links.to_ms, mdm_beneath.to_ms)
        from mdm_beneath
        inner join mdm_other_links as links on mdm_beneath.mdm_system = links.mdm_system and mdm_beneath.entity_id = links.winner_id
        where links.from_ms < mdm_beneath.to_ms and mdm_beneath.from_ms < links.to_ms
    ),

    mdm_changed_ids as (
        select distinct mdm_system, entity_id from (select * from mdm_beneath {{ mdm_lineage.mdm_any_size() }}) as walked
    )
{%- endmacro %}
