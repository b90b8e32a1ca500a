{% set last_run = mdm_lineage.mdm_last_spellings() %}
{% set code = graph.nodes['model.mdm_lineage.int_mdm__latin_names'].raw_code if execute else '' %}

with

record_names as (

    select * from {{ ref('int_mdm__record_names') }}

),

names as (

    select first_name as name_text, country, 'first' as name_part from record_names
    union all
    select last_name as name_text, country, 'last' as name_part from record_names

    {%- for entry in mdm_lineage.mdm_transliterate_entries() %}
    {%- set user_table = mdm_lineage.mdm_transliterate_table(entry) %}
    {%- for column in user_table.columns.values() %}
    union all
    select
        {{ column.text }} as name_text,
        {{ user_table.country }} as country,
        {{ column.part }} as name_part
    from {{ user_table.relation }} as user_table
    {%- endfor %}
    {%- endfor %}

),

inputs as (

    select distinct name_text, coalesce(country, '') as country, name_part
    from names
    where not {{ mdm_lineage.mdm_is_ascii('name_text') }}

)

select
    inputs.*,
    {% for column in ['latin_text', 'method', 'scheme', 'icu_version', 'edition'] %}
        {{ 'last_run.' ~ column if last_run else mdm_lineage.mdm_null('text') }} as last_{{ column }},
    {% endfor %}
    {{ 'coalesce(last_run.needs_review, true)' if last_run else 'true' }} as last_needs_review,
    '{{ local_md5(code)[:12] }}' as code_hash

from inputs
{% if last_run %}
    left join {{ last_run }} as last_run on {{ mdm_lineage.mdm_equal(['name_text', 'country', 'name_part'], 'inputs', 'last_run') }}
{% endif %}
