{% macro mdm_explain(id=none, source_key=none, source_name=none, source_table=none, mdm_system=none, max_lines=100) -%}
    {% if (id is none) == (source_key is none) %}
        {{ exceptions.raise_compiler_error("mdm_explain needs an id or a source_key, as in: --args '{id: aB3x}'") }}
    {% endif %}
    {% if max_lines is not integer or max_lines < 1 %}
        {{ exceptions.raise_compiler_error('max_lines must be a whole number, 1 or more. Got: ' ~ max_lines) }}
    {% endif %}
    {% set filters = {'mdm_system': mdm_system} %}
    {% set lines = [] %}

    {% if id is not none %}
        {% do filters.update({'entity_id': modules.re.sub('^entities/', '', id | string)}) %}
        {% for found in mdm_lineage.mdm_explained_rows('mdm__current_winners', filters, 'mdm_system') %}
            {% do lines.extend(mdm_lineage.mdm_explain_id(found.mdm_system, found.entity_id, max_lines)) %}
        {% endfor %}
    {% else %}
        {% do filters.update({'source_name': source_name, 'source_table': source_table, 'source_key': source_key}) %}
        {% for found in mdm_lineage.mdm_explained_rows('mdm__source_keys', filters, "mdm_system, source_name, coalesce(source_table, '')") %}
            {% do lines.extend(mdm_lineage.mdm_explain_key(found, max_lines)) %}
            {% do lines.extend(mdm_lineage.mdm_explain_id(found.mdm_system, found.entity_id, max_lines)) %}
        {% endfor %}
    {% endif %}

    {% if not lines %}
        {{ exceptions.raise_compiler_error(
            (source_key if id is none else id) ~ ' is no known ' ~ ('source key' if id is none else 'id')
            ~ '. Case matters, and a value such as "007" needs its quotes.'
        ) }}
    {% endif %}
    {{ print('\n' ~ lines | join('\n')) }}
{%- endmacro %}


{% macro mdm_explain_key(key, max_lines) -%}
    {% set name = [key.source_name, key.source_table, key.source_key] | select | join(' / ') %}
    {% set filters = {'mdm_system': key.mdm_system, 'source_name': key.source_name or '', 'source_table': key.source_table or '', 'source_key': key.source_key} %}
    {% set periods = [] %}
    {% for period in mdm_lineage.mdm_explained_rows('mdm__source_key_history', filters, 'valid_from') %}
        {% do periods.append(
            mdm_lineage.mdm_explained_time(period.valid_from) ~ ' to '
            ~ (mdm_lineage.mdm_explained_time(period.valid_to) if period.valid_to else 'now').ljust(19) ~ '  ' ~ period.winner_id
        ) %}
    {% endfor %}
    {{ return(
        ['The key ' ~ name ~ ' is ' ~ ('active' if key.is_active else 'inactive') ~ ', and its holder is ' ~ key.entity_id ~ '.', '']
        + mdm_lineage.mdm_explained_section('Its golden ids (UTC)', periods, max_lines)
    ) }}
{%- endmacro %}


{% macro mdm_explain_id(mdm_system, id, max_lines) -%}
    {% set found = mdm_lineage.mdm_explained_rows('mdm__current_winners', {'mdm_system': mdm_system, 'entity_id': id}, 'entity_id')[0] %}
    {% set issues = [] %}
    {% for issue in mdm_lineage.mdm_explained_rows('mdm__data_issues', {'mdm_system': mdm_system, 'object_id': id}, 'issue_type, detail', false) %}
        {% do issues.append(issue.issue_type ~ ': ' ~ issue.detail ~ ' ' ~ issue.next_step) %}
    {% endfor %}
    {% set verdict = 'has no winner: its links lead into a cycle' if found.winner_id is none
        else 'is its own winner, and is ' ~ found.status if found.winner_id == id
        else 'belongs to ' ~ found.winner_id ~ ', which is ' ~ found.winner_status %}
    {{ return(
        [id ~ ' (' ~ mdm_system ~ ') ' ~ verdict ~ '.', '']
        + mdm_lineage.mdm_merge_tree(mdm_system, found.winner_id, max_lines)
        + mdm_lineage.mdm_timeline(mdm_system, id, found.winner_id, max_lines)
        + mdm_lineage.mdm_explained_section('Issues', issues, max_lines)
    ) }}
{%- endmacro %}
