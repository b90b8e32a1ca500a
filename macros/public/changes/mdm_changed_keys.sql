{% macro mdm_changed_keys(since=none, since_sql=none) -%}
    {% set key_columns = mdm_lineage.mdm_key_columns() %}
    {% set key = key_columns | join(', ') %}
    with recursive

    {{ mdm_lineage.mdm_changes_since(since, since_sql) }},

    {# A record that says it has merged gives up its keys before the link comes, and that leaves no kept row. #}
    mdm_unsettled_ids as (
        select mdm_system, entity_id from mdm_changed_ids
        union
        select mdm_system, entity_id from {{ ref('mdm_lineage', 'mdm__current_winners') }}
        where is_merged and winner_id = entity_id
    ),

    mdm_changed_keys as (
        select {{ key }} from mdm_new_keys

        union

        {{ mdm_lineage.mdm_keys_of('mdm_unsettled_ids', ref('mdm_lineage', 'int_mdm__kept_key_holders')) }}

        union

        {# A key on two live records goes to whichever was updated last, which leaves none either. #}
        select {{ key }} from {{ ref('mdm_lineage', 'int_mdm__key_contests') }}
        where rival_id is not null and to_ms = {{ mdm_lineage.mdm_forever() }}
    )

    select source_keys.{{ key_columns | join(', source_keys.') }}, source_keys.winner_id, mdm_loads.loaded_at
    from {{ ref('mdm_lineage', 'mdm__source_keys') }} as source_keys
    inner join mdm_changed_keys as changed on {{ mdm_lineage.mdm_same(key_columns, 'source_keys', 'changed') }}
    cross join mdm_loads
{%- endmacro %}
