{{ config(enabled=mdm_lineage.mdm_flag_var('mdm_names_enabled', true)) }}

{% set pending = mdm_lineage.mdm_incremental(['entity_id'], ['int_mdm__record_changes']) %}
{% set spellings_of = mdm_lineage.mdm_name_attributes() %}

with

wanted_paths as (
    {% for role, spellings in spellings_of.items() %}
        {{ 'union all' if not loop.first }}
        {% for spelling in spellings or [''] %}
            {{ 'union all' if not loop.first }}
            select '{{ role }}' as name_role, {{ mdm_lineage.mdm_literal(spelling) }} as spelling, {{ loop.index }} as preference
        {% endfor %}
    {% endfor %}
),

paths as (
    select known.attribute_path, wanted_paths.name_role, wanted_paths.preference
    from (select distinct attribute_path from {{ ref('int_mdm__attribute_values') }}) as known
    inner join wanted_paths on replace(replace(lower(known.attribute_path), '_', ''), ' ', '') = wanted_paths.spelling
),

candidates as (
    select attributes.*, paths.name_role, paths.preference
    from {{ ref('int_mdm__attribute_values') }} as attributes
    inner join paths on attributes.attribute_path = paths.attribute_path
    -- The `case` keeps the trim out of the scan, where it would run on every value.
    where attributes.is_ov and case when {{ mdm_lineage.mdm_is_pending('attributes.entity_id', pending) }} then trim(attributes.value) <> '' end
),

-- Of several survivors the first in sort order is taken, which does not depend on how the vendor lists them.
survivors as (
    select mdm_system, entity_id, name_role, value, lookup_code, source_name, source_table, source_key
    from candidates
    qualify row_number() over (
        partition by entity_id, mdm_system, name_role order by preference, value, attribute_path, nested_key, value_position
    ) = 1
),

pivoted as (
    select
        mdm_system,
        entity_id,
        {% for role in ['first_name', 'last_name'] %}
            max(case when name_role = '{{ role }}' then value end) as {{ role }},
            {% for column in ['source_name', 'source_table', 'source_key'] %}
                max(case when name_role = '{{ role }}' then {{ column }} end) as {{ role }}_{{ column }},
            {% endfor %}
        {% endfor %}
        count(case when name_role = 'last_name' then source_key end) > 0 as is_last_name_supplied,
        max(case when name_role = 'country' then value end) as country_value,
        max(case when name_role = 'country' then lookup_code end) as country_code
    from survivors
    group by mdm_system, entity_id
)

select
    mdm_system,
    entity_id,
    first_name,
    last_name,
    country_value,
    -- A lookup code is more telling than the value only when it looks like an ISO code.
    case when length(country_code) in (2, 3) and lower(country_code) <> upper(country_code) then country_code else country_value end as country,
    case when is_last_name_supplied then last_name_source_name else first_name_source_name end as source_name,
    case when is_last_name_supplied then last_name_source_table else first_name_source_table end as source_table,
    case when is_last_name_supplied then last_name_source_key else first_name_source_key end as source_key
from pivoted
where first_name is not null or last_name is not null
