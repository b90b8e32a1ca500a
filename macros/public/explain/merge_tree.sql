{# A section of text: each id of a golden record, under the id that it was merged into. #}
{% macro mdm_merge_tree(mdm_system, winner_id, max_lines) -%}
    {% if winner_id is none %}
        {{ return([]) }}
    {% endif %}

    {% set system, winner = mdm_lineage.mdm_literal(mdm_system), mdm_lineage.mdm_literal(winner_id) %}
    {% set query %}
        with

        losers as (
            select entity_id from {{ mdm_lineage.mdm_explained_mart('mdm__current_winners') }}
            where mdm_system = {{ system }} and winner_id = {{ winner }} and entity_id <> winner_id
        ),

        last_merges as (
            select loser_id, winner_id, undone_at from {{ mdm_lineage.mdm_explained_mart('mdm__merge_history') }}
            where mdm_system = {{ system }} and current_winner_id = {{ winner }}
            qualify row_number() over (partition by loser_id order by merged_at desc nulls first, winner_id desc) = 1
        )

        select losers.entity_id, coalesce(parents.entity_id, {{ winner }}) as parent_id
        from losers
        left join last_merges on losers.entity_id = last_merges.loser_id and last_merges.undone_at is null
        left join losers as parents on last_merges.winner_id = parents.entity_id
        order by 1
    {% endset %}
    {% set parents, children = dict(run_query(query).rows | map('list')), {} %}
    {% for id, parent in parents.items() %}
        {% do children.setdefault(parent, []).append(id) %}
    {% endfor %}

    {# A stack, since a chain may be deeper than Jinja recurses. Ids whose merges form a loop hang from the winner. #}
    {% set lines, stack, undrawn = [], [(winner_id, 0)], dict(parents) %}
    {% for _ in ([winner_id] + parents | list)[:max_lines] if parents %}
        {% set id, depth = stack.pop() if stack else (undrawn | first, 1) %}
        {% do undrawn.pop(id, none) %}
        {% do lines.append('   ' * (depth - 1) ~ ('<- ' if depth else '') ~ id) %}
        {% for child in children.get(id, []) | reverse if child in undrawn %}
            {% do stack.append((child, depth + 1)) %}
        {% endfor %}
    {% endfor %}
    {{ return(mdm_lineage.mdm_explained_section('Merge tree', lines, max_lines, parents | length + 1)) }}
{%- endmacro %}
