{# A section of text: every merge and split that names the id, or another id of its golden record. #}
{% macro mdm_timeline(mdm_system, id, winner_id, max_lines) -%}
    {% set system = 'mdm_system = ' ~ mdm_lineage.mdm_literal(mdm_system) %}
    {% set query %}
        with

        ids as (
            select entity_id from {{ mdm_lineage.mdm_explained_mart('mdm__current_winners') }}
            where {{ system }} and (entity_id = {{ mdm_lineage.mdm_literal(id) }} or winner_id = {{ mdm_lineage.mdm_literal(winner_id or id) }})
        ),

        happenings as (
            select
                merged_at as happened_at,
                'merge  ' || loser_id || ' into ' || winner_id
                || coalesce(', ' || merge_type, '')
                || coalesce(', rules ' || nullif({{ mdm_lineage.mdm_list_to_json('match_rules') }}, '[]'), '')
                || case when is_inferred then ', inferred' else '' end as happening
            from {{ mdm_lineage.mdm_explained_mart('mdm__merge_history') }}
            where {{ system }} and (loser_id in (select entity_id from ids) or winner_id in (select entity_id from ids))

            union all

            select
                split_at,
                'split  ' || entity_id || coalesce(' from ' || former_winner_id, '')
                || case when new_winner_id <> entity_id then ' to ' || new_winner_id else '' end
                || coalesce(', by ' || split_by, '')
                || case when evidence = 'activity' then ', with no link change' else '' end
                || case when is_inferred then ', inferred' else '' end
            from {{ mdm_lineage.mdm_explained_mart('mdm__split_history') }}
            where {{ system }} and (
                entity_id in (select entity_id from ids)
                or former_winner_id in (select entity_id from ids)
                or new_winner_id in (select entity_id from ids)
            )
        )

        select happened_at, happening, count(*) over () as line_count from happenings
        order by 1, 2
        limit {{ max_lines }}
    {% endset %}
    {% set rows, lines = run_query(query).rows, [] %}
    {% for happened_at, happening, _ in rows %}
        {% do lines.append(mdm_lineage.mdm_explained_time(happened_at) ~ '  ' ~ happening) %}
    {% endfor %}
    {{ return(mdm_lineage.mdm_explained_section('Timeline (UTC)', lines, max_lines, rows and rows[0][2] | int)) }}
{%- endmacro %}
