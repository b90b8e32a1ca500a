{# A key that an erased id has listed is erased with it, from every record's history, unless a survivor holds it now. #}

{% macro mdm_purge_keys(tables) -%}
    {% set kept = mdm_lineage.mdm_built_relation('int_mdm__kept_key_holders') %}
    {% set erased_keys = mdm_lineage.mdm_erased_keys() %}
    {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_record_listing_periods(kept, erased_keys)) %}

    {% for relation, columns in tables.values() if relation != kept and 'source_key' in columns and ('key_state' in columns or 'valid_from' in columns) %}
        {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(relation, mdm_lineage.mdm_key_columns(), erased_keys)) %}
        {% if 'winner_id' in columns %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete_ids(relation, 'winner_id', mdm_lineage.mdm_erased_ids(with_shared_past=false))) %}
        {% endif %}
    {% endfor %}

    {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_keep_masked_keys(kept)) %}
    {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(kept, mdm_lineage.mdm_key_columns(), erased_keys)) %}
{%- endmacro %}


{# A whole select: the erased keys that are still in the kept history, of all erased ids or of some. #}
{% macro mdm_erased_keys(ids_sql=none) -%}
    {% set key_columns = mdm_lineage.mdm_key_columns() %}
    {% set erased = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') %}
    select distinct holders.{{ key_columns | join(', holders.') }}
    from {{ mdm_lineage.mdm_built_relation('int_mdm__kept_key_holders') }} as holders
    inner join {{ '(' ~ ids_sql ~ ')' if ids_sql else erased }} as ids on holders.mdm_system = ids.mdm_system and holders.entity_id = ids.entity_id
    left join {{ mdm_lineage.mdm_built_relation('mdm__source_keys') }} as held on {{ mdm_lineage.mdm_same(key_columns, 'holders', 'held') }}
    left join {{ erased }} as erased on held.mdm_system = erased.mdm_system and held.entity_id = erased.entity_id
    where {{ mdm_lineage.mdm_is_real_key('holders') }} and (held.source_key is null or erased.entity_id is not null)
{%- endmacro %}


{# A survivor's old versions would bring an erased key back. They end at its next kept row, or when the record closed. #}
{% macro mdm_record_listing_periods(kept, erased_keys) -%}
    {% set key_columns = mdm_lineage.mdm_key_columns() %}
    insert into {{ mdm_lineage.mdm_built_relation('int_mdm__kept_erased_periods') }}
    select distinct mdm_system, entity_id, event_ms, until_ms, {{ mdm_lineage.mdm_stamp() }}
    from (
        select
            holders.mdm_system, holders.entity_id, holders.key_state, holders.event_ms,
            coalesce(
                lead(holders.event_ms) over (partition by holders.{{ key_columns | join(', holders.') }}, holders.entity_id order by holders.event_ms),
                case when records.is_deleted then deletions.event_ms when records.is_linked then records.event_ms end
            ) as until_ms
        from {{ kept }} as holders
        inner join ({{ erased_keys }}) as erased_keys on {{ mdm_lineage.mdm_same(key_columns, 'holders', 'erased_keys') }}
        inner join {{ mdm_lineage.mdm_built_relation('int_mdm__latest_objects') }} as records
            on holders.mdm_system = records.mdm_system and holders.entity_id = records.object_id and records.object_kind = 'entity'
        left join (
            select entity_id, version, min(event_ms) as event_ms from {{ mdm_lineage.mdm_built_relation('int_mdm__kept_presence') }}
            where origin = 'versions' and not is_present
            group by entity_id, version
        ) as deletions on records.object_id = deletions.entity_id and records.version is not distinct from deletions.version
        left join {{ mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') }} as erased
            on holders.mdm_system = erased.mdm_system and holders.entity_id = erased.entity_id
        where holders.origin = 'versions' and erased.entity_id is null
    ) as listings
    where key_state <> 'gone' and event_ms < until_ms
{%- endmacro %}


{# Links are inferred from how keys moved. So the moves of a shared past stay, under a number in place of each key. #}
{% macro mdm_keep_masked_keys(kept) -%}
    {% set key_columns = mdm_lineage.mdm_key_columns() %}
    {% set masks = {
        'source_name': "case when holders.source_name = 'tamr_id' then holders.source_name end",
        'source_table': mdm_lineage.mdm_masked_table(),
        'source_key': "'" ~ invocation_id ~ "/' || cast(dense_rank() over (order by holders." ~ key_columns | join(', holders.') ~ ') as string)'
    } %}
    insert into {{ kept }}
    select
        holders.mdm_system,
        {% for column in mdm_lineage.mdm_kept_tables()['int_mdm__kept_key_holders'] %}
            {{ masks.get(column, 'holders.' ~ column) }},
        {% endfor %}
        holders.format_version,
        holders.first_seen_at
    from {{ kept }} as holders
    inner join ({{ mdm_lineage.mdm_erased_keys(mdm_lineage.mdm_erased_ids(with_shared_past=true)) }}) as erased_keys
        on {{ mdm_lineage.mdm_same(key_columns, 'holders', 'erased_keys') }}
{%- endmacro %}
