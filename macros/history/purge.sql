{#
    Deletes the rows of erased ids from every table of this package. Tables are matched by their column names,
    so a new model is covered once it calls its ids as the others do.
#}
{% macro mdm_purge_erased() -%}
    {% set erased = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') %}
    {% set periods = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_periods') %}
    {% set tables = mdm_lineage.mdm_erasable_tables() %}

    {% do mdm_lineage.mdm_forget_changes() %}
    {% do mdm_lineage.mdm_purge_keys(tables, erased) %}

    {% for relation, columns in tables %}
        {% for column in ['entity_id', 'loser_id', 'start_id', 'end_id', 'referenced_id', 'object_id'] if column in columns and 'mdm_system' in columns %}
            {% set is_of_kind = column == 'object_id' and 'object_kind' in columns %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(
                relation,
                ['mdm_system', column] + (['object_kind'] if is_of_kind else []),
                'select mdm_system, entity_id as ' ~ column ~ ", 'entity' as object_kind from " ~ erased
            )) %}
        {% endfor %}

        {# Rows read from files or events still hold what a former winner's versions said of the erased. #}
        {% for time_column in ['stated_ms', 'event_ms'] if 'crosswalks' in columns and 'entity_id' in columns and time_column in columns %}
            {% set hosted %}
                select distinct versions.mdm_system, versions.entity_id, versions.{{ time_column }} from {{ relation }} as versions
                {{ mdm_lineage.mdm_join_erased_periods('versions.entity_id', 'versions.' ~ time_column, periods) }}
                where hosted.host_id is not null
            {% endset %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(relation, ['mdm_system', 'entity_id', time_column], hosted)) %}
        {% endfor %}

        {# The split of a survivor stays, without the payload that describes both sides. #}
        {% for column in ['other_id', 'former_winner_id', 'new_winner_id'] if column in columns and 'payload' in columns %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_blank(relation, 'payload', column ~ ' in (select entity_id from ' ~ erased ~ ')')) %}
        {% endfor %}
    {% endfor %}

    {% do mdm_lineage.mdm_purge_spellings() %}
    {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(
        mdm_lineage.mdm_built_relation('mdm__current_winners'), ['mdm_system', 'entity_id'], 'select * from ' ~ erased
    )) %}
{%- endmacro %}


{# As (relation, column names). mdm__current_winners is purged last, so that a killed purge shows in it. #}
{% macro mdm_erasable_tables() -%}
    {% set tables = [] %}
    {% for model_name in mdm_lineage.mdm_model_names() if model_name not in ['int_mdm__kept_erased_ids', 'mdm__current_winners'] %}
        {% set relation = mdm_lineage.mdm_built_relation(model_name) %}
        {% if relation and not relation.is_view %}
            {% do tables.append((relation, adapter.get_columns_in_relation(relation) | map(attribute='name') | map('lower') | list)) %}
        {% endif %}
    {% endfor %}
    {{ return(tables) }}
{%- endmacro %}


{# A key that is now an erased id's goes from the history of every record that held it before. #}
{% macro mdm_purge_keys(tables, erased) -%}
    {% set source_keys = mdm_lineage.mdm_built_relation('mdm__source_keys') %}
    {% set erased_keys %}
        select source_keys.* from {{ source_keys }} as source_keys
        inner join {{ erased }} as erased on source_keys.mdm_system = erased.mdm_system and source_keys.entity_id = erased.entity_id
    {% endset %}
    {% for relation, columns in tables if source_keys and 'source_key' in columns and ('key_state' in columns or 'valid_from' in columns) %}
        {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(relation, mdm_lineage.mdm_key_columns(), erased_keys)) %}
        {% if 'winner_id' in columns %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(
                relation, ['mdm_system', 'winner_id'], 'select mdm_system, entity_id as winner_id from ' ~ erased
            )) %}
        {% endif %}
    {% endfor %}
{%- endmacro %}


{# Spellings belong to no id. One goes when no record has that name any more. #}
{% macro mdm_purge_spellings() -%}
    {% set names = mdm_lineage.mdm_built_relation('int_mdm__record_names') %}
    {% for model_name in ['int_mdm__name_inputs', 'int_mdm__latin_names'] %}
        {% set relation = mdm_lineage.mdm_built_relation(model_name) %}
        {% if names and relation and not relation.is_view %}
            {% set unused %}
                select name_text from {{ relation }}
                except select first_name from {{ names }}
                except select last_name from {{ names }}
            {% endset %}
            {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete(relation, ['name_text'], unused)) %}
        {% endif %}
    {% endfor %}
{%- endmacro %}


{% macro mdm_has_rows_to_purge() -%}
    {% set erased = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') %}
    {% set leftovers %}
        select count(*) from {{ erased }} as erased
        inner join (
            {% for model_name in ['mdm__current_winners', 'int_mdm__kept_key_holders', 'int_mdm__kept_records'] %}
                {{ 'union all' if not loop.first }}
                select mdm_system, entity_id from {{ mdm_lineage.mdm_built_relation(model_name) or mdm_lineage.mdm_built_relation('mdm__current_winners') }}
            {% endfor %}
        ) as held on erased.mdm_system = held.mdm_system and erased.entity_id = held.entity_id
    {% endset %}
    {{ return(run_query(leftovers).rows[0][0] > 0) }}
{%- endmacro %}
