{% macro mdm_golden_records(entity_type, attributes, statuses=['live']) -%}
    {% set paths = mdm_lineage.mdm_paths_by_column(attributes) %}
    {% set roots, depths = [], [1] %}
    {% for path in paths.values() if '.' in path %}
        {% do roots.append(mdm_lineage.mdm_literal(path.split('.')[0] ~ '.')) %}
        {% do depths.append(path.count('.') + path.count('[')) %}
    {% endfor %}
    {% set is_wanted = 'attribute_path in (' ~ mdm_lineage.mdm_literals(paths.values()) ~ ')' %}
    with

    mdm_records as (
        select mdm_system, entity_id
        from {{ ref('mdm_lineage', 'mdm__entities') }}
        where
            entity_type = {{ mdm_lineage.mdm_literal(entity_type) }}
            and status in ({{ mdm_lineage.mdm_literals([statuses] if statuses is string else statuses) }})
    ),

    mdm_survivors as (
        select leaves.mdm_system, leaves.entity_id, leaves.attribute_path, leaves.nested_key, leaves.value_position, leaves.value
        from {{ ref('mdm_lineage', 'mdm__attributes') }} as leaves
        inner join mdm_records on leaves.mdm_system = mdm_records.mdm_system and leaves.entity_id = mdm_records.entity_id
        where leaves.is_ov and (
            {{ is_wanted }}
            {% for root in roots | unique(true) %} or substr(attribute_path, 1, length({{ root }})) = {{ root }} {% endfor %}
        )
    ),

    {{ mdm_lineage.mdm_later_nested_values('mdm_survivors', depths | max) }},

    {# The position goes in front of the value, so that the least text is the first value. #}
    mdm_candidates as (
        select leaves.mdm_system, leaves.entity_id, leaves.attribute_path, lpad(cast(leaves.value_position as string), 10, '0') || leaves.value as placed
        from mdm_survivors as leaves
        left join mdm_later as later on {{ mdm_lineage.mdm_equal(['mdm_system', 'entity_id', 'nested_key'], 'leaves', 'later') }}
        where later.entity_id is null and {{ is_wanted }}
    )

    select
        mdm_records.mdm_system,
        mdm_records.entity_id
        {%- for column, path in paths.items() %},
            substr(min(case when chosen.attribute_path = {{ mdm_lineage.mdm_literal(path) }} then chosen.placed end), 11) as {{ mdm_lineage.mdm_user_alias(column) }}
        {%- endfor %}
    from mdm_records
    left join mdm_candidates as chosen on mdm_records.mdm_system = chosen.mdm_system and mdm_records.entity_id = chosen.entity_id
    group by mdm_records.mdm_system, mdm_records.entity_id
{%- endmacro %}


{#
    CTEs that end in `mdm_later`: each nested_key of `leaves` that lies within a value other than the first of its list.
    A street and a city must come from the same address, and a number and a type from the same phone of that address.
#}
{% macro mdm_later_nested_values(leaves, depth) -%}
    mdm_nested as (
        select distinct mdm_system, entity_id, nested_key from {{ leaves }}
        where nested_key is not null and entity_id in (select entity_id from {{ leaves }} where replace(nested_key, '[1]', '') like '%[%')
    ),

    mdm_later as (
        select distinct mdm_system, entity_id, nested_key
        from (
            {% for level in range(1, depth + 1) %}
                {{ 'union all' if not loop.first }}
                select
                    *,
                    {% for part in range(1, level + 1) %}split_part(nested_key, '[', {{ part }}) || '[' || {% endfor %}'' as list_key,
                    try_cast(split_part(split_part(nested_key, '[', {{ level + 1 }}), ']', 1) as bigint) as list_position
                from mdm_nested
            {% endfor %}
        ) as levels
        qualify list_position > min(list_position) over (partition by mdm_system, entity_id, list_key)
    )
{%- endmacro %}


{# A list of paths names its own columns: `Address.PostalCode` becomes address_postal_code. #}
{% macro mdm_paths_by_column(attributes) -%}
    {% set paths = {} %}
    {% for given in ([attributes] if attributes is string else attributes) %}
        {% set words = modules.re.sub('(?<=[a-z0-9])(?=[A-Z])|\\W+', '_', given) %}
        {% set column, path = (given, attributes[given]) if attributes is mapping else (words.strip('_') | lower, given) %}
        {% if column | lower in ['mdm_system', 'entity_id'] + paths | map('lower') | list %}
            {{ exceptions.raise_compiler_error(
                'mdm_golden_records would have two columns called ' ~ column ~ '. Name the columns yourself, as in {city: Address.City}.'
            ) }}
        {% endif %}
        {% do paths.update({column: path}) %}
    {% else %}
        {{ exceptions.raise_compiler_error('mdm_golden_records needs at least one attribute path.') }}
    {% endfor %}
    {{ return(paths) }}
{%- endmacro %}
