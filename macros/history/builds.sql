{#
    An erasure cannot be undone, and it asks the lineage models who and what goes. A selection, a failure or a kill can
    leave those behind their inputs. So int_mdm__builds holds the order in which the models were last built.
#}

{# The names of our models among some unique ids. #}
{% macro mdm_our_models(ids) -%}
    {% set names = [] %}
    {% for id in ids if id.startswith('model.mdm_lineage.') %}
        {% do names.append(graph.nodes[id].name) %}
    {% endfor %}
    {{ return(names) }}
{%- endmacro %}


{# The statement that notes a new step of some models, or nothing. Plain values, as in mdm_set_marks. #}
{% macro mdm_note_builds(model_names, finished=[]) -%}
    {% set builds = mdm_lineage.mdm_own_table('int_mdm__builds') if model_names else none %}
    {% if builds %}
        {% set step_no = run_query('select coalesce(max(step_no), 0) + 1 from ' ~ builds).rows[0][0] | int %}
        insert into {{ builds }} values
        {% for name in model_names %}
            ('{{ name }}', {{ step_no }}, {{ name in finished }}){{ ',' if not loop.last }}
        {% endfor %}
    {% endif %}
{%- endmacro %}


{# The on-run-start hook. A killed run never reaches the other one. #}
{% macro mdm_start_run() -%}
    {% set selected = mdm_lineage.mdm_our_models(selected_resources) if mdm_lineage.mdm_is_building() else [] %}
    {% do mdm_lineage.mdm_check_sort_order() if selected %}
    {{ mdm_lineage.mdm_note_builds(selected) }}
{%- endmacro %}


{# The on-run-end hook. #}
{% macro mdm_end_run(results) -%}
    {% if mdm_lineage.mdm_is_building() %}
        {% set tried = mdm_lineage.mdm_our_models(results | map(attribute='node.unique_id')) %}
        {% set built = [] if flags.EMPTY else mdm_lineage.mdm_our_models(results | selectattr('status', 'equalto', 'success') | map(attribute='node.unique_id')) %}
        {% do mdm_lineage.mdm_execute(mdm_lineage.mdm_note_builds(tried, built)) %}
        {% do mdm_lineage.mdm_finish_erasures(built) if built %}
    {% endif %}
{%- endmacro %}


{# The last models that must be built before an erasure. One built just after it would read half-purged tables. #}
{% macro mdm_erasure_awaits() -%}
    {{ return(['mdm__source_keys', 'mdm__source_key_history', 'mdm__winner_history', 'mdm__merge_history', 'mdm__split_history']) }}
{%- endmacro %}


{# Their nodes, unless a project has disabled them, and those of their ancestors. #}
{% macro mdm_erasure_inputs() -%}
    {% set nodes = [] %}
    {% for name in mdm_lineage.mdm_erasure_awaits() if 'model.mdm_lineage.' ~ name in graph.nodes %}
        {% do nodes.extend(mdm_lineage.mdm_ancestors(name) + [graph.nodes['model.mdm_lineage.' ~ name]]) %}
    {% endfor %}
    {{ return(nodes | unique(attribute='name') | rejectattr('config.materialized', 'equalto', 'ephemeral') | list) }}
{%- endmacro %}


{# Why nothing may be erased now, given those nodes, or none. After `--defer` or `dbt clone`, an erasure belongs in the other schema. #}
{% macro mdm_erasure_obstacle(nodes) -%}
    {% set steps = {} %}
    {{ return('mdm__source_keys is missing or disabled') if not mdm_lineage.mdm_built_relation('mdm__source_keys') }}
    {% for node in nodes if not (mdm_lineage.mdm_built_relation if node.config.materialized == 'view' else mdm_lineage.mdm_own_table)(node.name) %}
        {{ return('this schema has no ' ~ node.name ~ ' of its own') }}
    {% endfor %}

    {# Building these brings no news, and the vendor selectors rely on that. #}
    {% set idle = ['int_mdm__kept_erased_ids', 'int_mdm__kept_erased_periods', 'int_mdm__progress', 'int_mdm__builds'] %}
    {% set names = nodes | map(attribute='name') | reject('in', idle) | list %}
    {% set latest %}
        select model_name, step_no, is_finished from {{ mdm_lineage.mdm_built_relation('int_mdm__builds') }}
        qualify step_no = max(step_no) over (partition by model_name)
    {% endset %}
    {% for name, step_no, is_finished in run_query(latest ~ ' order by model_name').rows if name in names %}
        {{ return(name ~ ' was left unfinished or empty') if not is_finished }}
        {% do steps.update({name: step_no}) %}
    {% endfor %}

    {% set last_step = steps.values() | max | default(0) %}
    {% for name in names if steps.get(name, 0) < last_step %}
        {% for ancestor in mdm_lineage.mdm_ancestors(name) if steps.get(ancestor.name, 0) > steps.get(name, 0) %}
            {{ return(name ~ ' is older than ' ~ ancestor.name) }}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{%- endmacro %}
