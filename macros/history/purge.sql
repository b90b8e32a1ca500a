{#
    Deletes the rows of erased ids from every table of this package. Tables are matched by their column names,
    so a new model is covered once it calls its ids as the others do.
#}
{% macro mdm_purge_erased() -%}
    {% set erased = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') %}
    {% set periods = mdm_lineage.mdm_built_relation('int_mdm__kept_erased_periods') %}
    {% set tables = mdm_lineage.mdm_erasable_tables() %}

    {% do mdm_lineage.mdm_forget_changes() %}
    {% do mdm_lineage.mdm_purge_keys(tables) %}

    {% for model_name, (relation, columns) in tables.items() if model_name not in mdm_lineage.mdm_shared_past_tables() %}
        {% for column in ['entity_id', 'loser_id', 'owner_id', 'start_id', 'end_id', 'referenced_id', 'object_id'] if column in columns and 'mdm_system' in columns %}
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

    {% for model_name, column in mdm_lineage.mdm_shared_past_tables().items() if model_name in tables %}
        {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete_ids(tables[model_name] | first, column, mdm_lineage.mdm_erased_ids(with_shared_past=false))) %}
    {% endfor %}

    {% do mdm_lineage.mdm_purge_spellings() %}
    {% set winners = mdm_lineage.mdm_own_table('mdm__current_winners') %}
    {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_delete_ids(winners, 'entity_id', 'select * from ' ~ erased)) if winners %}
{%- endmacro %}


{# As {model: (relation, column names)}. mdm__current_winners is purged last, so that a killed purge shows in it. #}
{% macro mdm_erasable_tables() -%}
    {% set tables = {} %}
    {% for model_name in mdm_lineage.mdm_model_names() if model_name not in ['int_mdm__kept_erased_ids', 'mdm__current_winners'] %}
        {% set relation = mdm_lineage.mdm_own_table(model_name) %}
        {% if relation %}
            {% do tables.update({model_name: (relation, adapter.get_columns_in_relation(relation) | map(attribute='name') | map('lower') | list)}) %}
        {% endif %}
    {% endfor %}
    {{ return(tables) }}
{%- endmacro %}


{% macro mdm_delete_ids(relation, column, ids_sql) -%}
    {{ mdm_lineage.mdm_delete(relation, ['mdm_system', column], 'select mdm_system, entity_id as ' ~ column ~ ' from (' ~ ids_sql ~ ') as ids') }}
{%- endmacro %}


{# Spellings belong to no id. One goes when no record has that name any more. #}
{% macro mdm_purge_spellings() -%}
    {% set names = mdm_lineage.mdm_built_relation('int_mdm__record_names') %}
    {% for model_name in ['int_mdm__name_inputs', 'int_mdm__latin_names'] %}
        {% set relation = mdm_lineage.mdm_own_table(model_name) %}
        {% if names and relation %}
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
    {% set erased = 'select * from ' ~ mdm_lineage.mdm_built_relation('int_mdm__kept_erased_ids') %}
    {% set leftovers %}
        select mdm_system from ({{ mdm_lineage.mdm_erased_keys() }}) as erased_keys
        {% for model_name, ids_sql in [
            ('mdm__current_winners', erased),
            ('int_mdm__kept_records', erased),
            ('int_mdm__kept_key_holders', mdm_lineage.mdm_erased_ids(with_shared_past=false))
        ] %}
            union all
            select held.mdm_system from {{ mdm_lineage.mdm_built_relation(model_name) }} as held
            inner join ({{ ids_sql }}) as ids on held.mdm_system = ids.mdm_system and held.entity_id = ids.entity_id
        {% endfor %}
    {% endset %}
    {{ return(mdm_lineage.mdm_count_rows(leftovers) > 0) }}
{%- endmacro %}
