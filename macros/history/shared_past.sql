{#
    Other people's winners can rest on an erased id: their chain ran through it, or their keys did. So when an
    erased golden record was ever joined to another, its lineage stays in the kept history, and out of the marts.
#}

{# The tables in which it stays, each with its column of ids. The last two tell whose does, so they are purged last. #}
{% macro mdm_shared_past_tables() -%}
    {{ return({
        'int_mdm__kept_links': 'loser_id',
        'int_mdm__kept_split_activities': 'entity_id',
        'int_mdm__kept_presence': 'entity_id',
        'int_mdm__kept_key_holders': 'entity_id',
        'int_mdm__link_periods': 'loser_id',
        'int_mdm__standing_links': 'entity_id'
    }) }}
{%- endmacro %}


{# A whole select: the erased ids that share a past with another golden record, or those that do not. #}
{% macro mdm_erased_ids(with_shared_past) -%}
    with

    erased_ids as (
        select erased.mdm_system, erased.entity_id, coalesce(links.winner_id, erased.entity_id) as golden_id
        from {{ mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') }} as erased
        left join {{ mdm_lineage.mdm_built_relation('int_mdm__standing_links') }} as links
            on erased.mdm_system = links.mdm_system and erased.entity_id = links.entity_id
    ),

    crossings as (
        select periods.mdm_system, losers.golden_id as from_id, winners.golden_id as to_id
        from {{ mdm_lineage.mdm_built_relation('int_mdm__link_periods') }} as periods
        left join erased_ids as losers on periods.mdm_system = losers.mdm_system and periods.loser_id = losers.entity_id
        left join erased_ids as winners on periods.mdm_system = winners.mdm_system and periods.winner_id = winners.entity_id
        where periods.winner_id is not null and losers.golden_id is distinct from winners.golden_id
    )

    select erased_ids.mdm_system, erased_ids.entity_id
    from erased_ids
    left join (select mdm_system, from_id as golden_id from crossings union select mdm_system, to_id from crossings) as sharing
        on erased_ids.mdm_system = sharing.mdm_system and erased_ids.golden_id = sharing.golden_id
    where sharing.golden_id is {{ 'not' if with_shared_past }} null
{%- endmacro %}
