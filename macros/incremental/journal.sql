{#
    A journal says which ids have changed. It is a ledger: the amounts of an id add up to the fingerprints of
    its present rows, and each run appends the differences under a new change_no. No time is compared, so a
    late row, a row mended in place and a row that vanished all count.
#}

{# A journal's last select, from a CTE of object_id and fingerprint. #}
{% macro mdm_journal(cte) -%}
    {% set modulus = 10 ** 13 %}
    {{ config(materialized='incremental', incremental_strategy='append', pre_hook='{{ mdm_lineage.mdm_restart_long_journal() }}') }}
    {% do mdm_lineage.mdm_check_config() %}
    {# Rendered, so that `--empty` cannot take change_no back. #}
    {% set progress = ref('mdm_lineage', 'int_mdm__progress').render() %}
    {% set entries %}
        select object_id, fingerprint % {{ modulus }} as amount from {{ cte }}
        where object_id is not null
        union all
        {#- A journal is never empty, so that its first change_no tells when it began. #}
        select '', 1
    {% endset %}
    select
        object_id,
        cast(amount as bigint) as amount,
        (select coalesce(max(progress.change_no), 0) + 1 from {{ progress }} as progress) as change_no
    from (
        {% if is_incremental() %}
            select object_id, sum(amount) % {{ modulus }} as amount
            from ({{ entries }} union all select object_id, -amount from {{ this }}) as both_sides
            group by object_id
            having sum(amount) % {{ modulus }} <> 0
        {% else %}
            {{ entries }}
        {% endif %}
    ) as entries
{%- endmacro %}


{# Every run reads the whole journal, so one that has tripled starts again, at the price of one full build. #}
{% macro mdm_restart_long_journal() -%}
    {% if is_incremental() %}
        {% set sizes = run_query('select count(*) from ' ~ this ~ ' group by change_no order by change_no').rows | map('first') | list %}
        {{ 'delete from ' ~ this if sizes and sizes | sum > 3 * sizes[0] + 10000 }}
    {% endif %}
{%- endmacro %}


{# Makes the next run build everything. For operations that take rows out of the kept history. #}
{% macro mdm_forget_changes() -%}
    {# This one holds names, and stays behind when they are switched off. #}
    {% set caches = ['int_mdm__spelling_changes'] %}
    {% for node in graph.nodes.values() if node.fqn[:3] == ['mdm_lineage', 'intermediate', 'changes'] and node.resource_type == 'model' %}
        {% do caches.append(node.name) %}
    {% endfor %}
    {% for cache in caches | unique %}
        {% set relation = mdm_lineage.mdm_own_table(cache) %}
        {% do mdm_lineage.mdm_execute('delete from ' ~ relation) if relation %}
    {% endfor %}
{%- endmacro %}
