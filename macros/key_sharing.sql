{# From ids to keys and back. `key_rows` is any relation with an `entity_id` and the columns of a source key. #}

{# A whole select: every key that the ids of a CTE have ever listed. #}
{% macro mdm_keys_of(ids_cte, key_rows) -%}
    select distinct {{ mdm_lineage.mdm_key_columns() | join(', ') }} from {{ key_rows }} as holders
    where exists (select 1 from {{ ids_cte }} as ids where ids.mdm_system = holders.mdm_system and ids.entity_id = holders.entity_id)
{%- endmacro %}


{# A whole select: every id that has ever listed a key of a CTE. #}
{% macro mdm_holders_of(keys_cte, key_rows) -%}
    select distinct mdm_system, entity_id from {{ key_rows }} as holders
    where exists (select 1 from {{ keys_cte }} as listed where {{ mdm_lineage.mdm_same(mdm_lineage.mdm_key_columns(), 'listed', 'holders') }})
{%- endmacro %}


{#
    CTEs that end in `mdm_placing_keys`: the keys that decide where an id goes after a split.
    An id is placed by all its keys, and not only by those that a split took.
#}
{% macro mdm_placing_keys(key_rows) -%}
    mdm_split_ids as (
        select mdm_system, loser_id as entity_id from {{ ref('mdm_lineage', 'int_mdm__link_events') }}
        where is_removal and origin in ('events', 'inferred')
    ),

    mdm_keys_of_splits as (
        {{ mdm_lineage.mdm_keys_of('mdm_split_ids', key_rows) }}
    ),

    mdm_sharers as (
        {{ mdm_lineage.mdm_holders_of('mdm_keys_of_splits', key_rows) }}
    ),

    mdm_placing_keys as (
        {{ mdm_lineage.mdm_keys_of('mdm_sharers', key_rows) }}
    )
{%- endmacro %}
