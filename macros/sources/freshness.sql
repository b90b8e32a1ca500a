{# The query behind `dbt source freshness`. It reads the source as staging does, so any layout and any folder works. #}
{% macro mdm_newest_row_at(source_name) -%}
    {% if not mdm_lineage.mdm_location(source_name) %}
        {# A source that is off cannot be late. #}
        {{ return('select ' ~ mdm_lineage.mdm_timestamp(mdm_lineage.mdm_run_ms())) }}
    {% endif %}

    {% set row_ms = 'row_ms' %}
    {% if source_name == 'reltio' %}
        {% set rows, row_ms = mdm_lineage.mdm_read_reltio_objects('entities', 'entity_', [['event_ms', 'updated_ms']]), 'event_ms' %}
    {% elif source_name == 'tamr' %}
        {% set rows, row_ms = mdm_lineage.mdm_read_tamr('records', {}, ['updated_ms']), 'updated_ms' %}
    {% else %}
        {% set tables = mdm_lineage.mdm_find_tables('event_rti', mdm_lineage.mdm_list_var('event_rti_tables', ['event_rti']), true) %}
        {% set time_column = var('event_rti_time_column', none) %}
        {% if time_column %}
            {% set rows = mdm_lineage.mdm_read(tables, {'row_ms': ['millis', time_column]}, ['row_ms']) %}
        {% else %}
            {% set rows = mdm_lineage.mdm_read(tables, {'payload': ['json', 'event_payload']}, ['payload']) %}
            {% set body = mdm_lineage.mdm_cast('payload', {'updatedTime': 'text', 'object': {'updatedTime': 'text'}}) %}
            {% set rows = 'select ' ~ body ~ ' as body from (' ~ rows ~ ') as events' %}
            {% set row_ms = mdm_lineage.mdm_cast(
                'coalesce(' ~ mdm_lineage.mdm_field('body', 'updatedTime') ~ ', '
                ~ mdm_lineage.mdm_field(mdm_lineage.mdm_field('body', 'object', {}), 'updatedTime') ~ ')',
                'millis'
            ) %}
        {% endif %}
    {% endif %}

    select max({{ mdm_lineage.mdm_timestamp('row_ms') }})
    from (select {{ row_ms }} as row_ms from ({{ rows }}) as source_rows) as times
{%- endmacro %}
