{#
    int_mdm__progress holds each incremental model's mark: the change_no up to which its rows are right.
    A model whose mark is 0 builds everything, and that is what any doubt comes to.
#}

{% macro mdm_journals(model_name) -%}
    {{ return(graph.nodes['model.mdm_lineage.' ~ model_name].config.meta.get('mdm_journals', [])) }}
{%- endmacro %}


{# The incremental models that a model reads, directly or not, and that follow one of its journals. #}
{% macro mdm_incremental_ancestors(model_name) -%}
    {% set journals, names = mdm_lineage.mdm_journals(model_name), [] %}
    {% for node in mdm_lineage.mdm_ancestors(model_name) %}
        {% do names.append(node.name) if mdm_lineage.mdm_journals(node.name) | select('in', journals) | list %}
    {% endfor %}
    {{ return(names) }}
{%- endmacro %}


{# What a mark is valid for: the package's code, and the vars that incremental models read themselves. The journals show the rest. #}
{% macro mdm_signature() -%}
    {# `graph` is the one object that all of a command's models share. #}
    {% set known = graph.setdefault('mdm_signatures', {}) %}
    {% if invocation_id not in known %}
        {% set models = graph.nodes.values() | selectattr('package_name', 'equalto', 'mdm_lineage') | selectattr('resource_type', 'equalto', 'model') %}
        {% set code = models | selectattr('language', 'equalto', 'sql') | map(attribute='raw_code') | list + mdm_lineage.values() | map(attribute='macro.macro_sql') | list %}
        {% set settings = [mdm_lineage.mdm_settle_ms(), mdm_lineage.mdm_name_attributes(), mdm_lineage.mdm_split_event_types()] %}
        {% do known.update({invocation_id: local_md5(code | sort(case_sensitive=true) | join ~ settings)}) %}
    {% endif %}
    {{ return(known[invocation_id]) }}
{%- endmacro %}


{#
    Where a model stands, as {name: [a, b]}: for every model its mark and the step_no of that row, for each of
    this one's journals the first and last change_no, and under `rows` the size of its table.
    A table that was restored or edited, and so has another size, has no mark.
#}
{% macro mdm_progress(model_name, table) -%}
    {% set progress, seen = mdm_lineage.mdm_own_table('int_mdm__progress'), {} %}
    {% set size = '(select count(*) from ' ~ table ~ ')' if table else 'null' %}
    {% set query %}
        select
            model_name,
            case when signature = '{{ mdm_lineage.mdm_signature() }}' and (model_name <> '{{ model_name }}' or row_count = {{ size }}) then change_no end,
            step_no
        from {{ progress }}
        qualify row_number() over (partition by model_name order by step_no desc) = 1
        union all
        select 'rows', {{ size }}, 1
        {% for journal in mdm_lineage.mdm_journals(model_name) if mdm_lineage.mdm_built_relation(journal) %}
            union all
            select '{{ journal }}', min(change_no), max(change_no) from {{ mdm_lineage.mdm_built_relation(journal) }}
        {% endfor %}
    {% endset %}
    {% for name, a, b in (run_query(query).rows if progress else []) if b %}
        {% do seen.update({name: [a | int, b | int]}) %}
    {% endfor %}
    {{ return(seen) }}
{%- endmacro %}


{# A model's mark, if it has reached the `first` or the `last` change_no of each of its journals. Else 0. #}
{% macro mdm_mark(seen, model_name, end) -%}
    {% set mark = seen.get(model_name, [0]) | first %}
    {% for journal in mdm_lineage.mdm_journals(model_name) if journal not in seen or mark < seen[journal][0 if end == 'first' else 1] %}
        {{ return(0) }}
    {% endfor %}
    {{ return(mark) }}
{%- endmacro %}


{#
    The post-hook. A selection may have left out an incremental ancestor, and rows made from stale ones earn no mark.
    Nor does a refresh without its journals: they have not seen its input, so they would not see that change back.
#}
{% macro mdm_record_progress() -%}
    {% if execute %}
        {% set seen, ends = mdm_lineage.mdm_progress(model.name, this), [] %}
        {% set doubts = ['--empty'] if flags.EMPTY else [] %}
        {% for ancestor in mdm_lineage.mdm_incremental_ancestors(model.name) if not mdm_lineage.mdm_mark(seen, ancestor, 'last') %}
            {% do doubts.append(ancestor) %}
        {% endfor %}
        {% for journal in mdm_lineage.mdm_journals(model.name) %}
            {% set is_left_out = flags.FULL_REFRESH and 'model.mdm_lineage.' ~ journal not in selected_resources %}
            {% do ends.append(seen[journal] | last) if journal in seen and not is_left_out else doubts.append(journal) %}
        {% endfor %}
        {{ mdm_lineage.mdm_set_marks(seen, [model.name], 0 if doubts else ends | max) }}
    {% endif %}
{%- endmacro %}


{#
    The statement for a model that starts afresh. It gives up its own mark, so that a killed run cannot pass
    for a whole one, and those of its readers, since any of its rows may now change.
#}
{% macro mdm_give_up_marks() -%}
    {% set seen, names = mdm_lineage.mdm_progress(model.name, none), [] %}
    {% for name in seen if 'model.mdm_lineage.' ~ name in graph.nodes and mdm_lineage.mdm_journals(name) %}
        {% do names.append(name) if name == model.name or model.name in mdm_lineage.mdm_incremental_ancestors(name) %}
    {% endfor %}
    {{ mdm_lineage.mdm_set_marks(seen, names, 0) }}
{%- endmacro %}


{# Plain values, because on Delta inserts that read the table conflict with each other. #}
{% macro mdm_set_marks(seen, model_names, mark) -%}
    {% if seen and model_names %}
        {% set signature = mdm_lineage.mdm_signature() %}
        insert into {{ mdm_lineage.mdm_built_relation('int_mdm__progress') }} values
        {% for name in model_names %}
            ('{{ name }}', {{ seen.get(name, [0]) | last + 1 }}, {{ mark }}, {{ seen.rows | first }}, '{{ signature }}'){{ ',' if not loop.last }}
        {% endfor %}
    {% endif %}
{%- endmacro %}


{% macro mdm_drop_old_marks() -%}
    {% set old = 'select model_name, step_no from ' ~ this ~ ' qualify step_no < max(step_no) over (partition by model_name)' %}
    {{ mdm_lineage.mdm_delete(this, ['model_name', 'step_no'], old) if is_incremental() }}
{%- endmacro %}
