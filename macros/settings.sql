{# Vars, their defaults, and the few constants that models share. Times are epoch milliseconds. #}

{% macro mdm_settle_ms() -%}
    {{ return(mdm_lineage.mdm_seconds_var('mdm_settle_seconds', 1)) }}
{%- endmacro %}

{% macro mdm_activity_ms() -%}
    {{ return(mdm_lineage.mdm_seconds_var('mdm_activity_seconds', 300)) }}
{%- endmacro %}

{% macro mdm_run_ms() -%}
    {{ return((run_started_at.timestamp() * 1000) | int) }}
{%- endmacro %}

{# The clock for business dates. #}
{% macro mdm_as_of_ms() -%}
    {% set as_of = var('mdm_as_of', none) %}
    {{ return(mdm_lineage.mdm_moment_ms(as_of, 'mdm_as_of') if as_of else mdm_lineage.mdm_run_ms()) }}
{%- endmacro %}

{# An ISO 8601 date or time from a user. Without a zone it is UTC. #}
{% macro mdm_moment_ms(moment, name) -%}
    {# Jinja cannot catch the parser's error, which would not name the setting. So all that it refuses is refused here first. #}
    {% set hour, minute = '([01]\\d|2[0-3])', '[0-5]\\d' %}
    {% set time = '[T ]' ~ hour ~ ':' ~ minute ~ '(:[0-5]\\d(\\.\\d+)?)?(Z|[+-]' ~ hour ~ ':?' ~ minute ~ ')?' %}
    {% set found = modules.re.fullmatch('(?!0000)(\\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])(' ~ time ~ ')?', moment | string) %}
    {% set year, month, day = found.groups()[:3] | map('int') if found else [1, 1, 1] %}
    {% if not found or (modules.datetime.date(year, month, 1) + modules.datetime.timedelta(day - 1)).month != month %}
        {{ exceptions.raise_compiler_error(name ~ ' must be a real date or time, like 2026-03-03 or 2026-03-03 14:30:00, not ' ~ moment) }}
    {% endif %}
    {% set parsed = modules.datetime.datetime.fromisoformat((moment | string).replace('Z', '+00:00')) %}
    {{ return(((parsed if parsed.tzinfo else parsed.replace(tzinfo=modules.pytz.utc)).timestamp() * 1000) | round | int) }}
{%- endmacro %}

{# The ends of time: just outside the years 1 to 9999, so that mdm_timestamp shows them as null. #}
{% macro mdm_dawn() -%} cast(-62135596800001 as bigint) {%- endmacro %}
{% macro mdm_forever() -%} cast(253402300800000 as bigint) {%- endmacro %}

{% macro mdm_max_chain_depth() -%} {{ return(10000) }} {%- endmacro %}
{% macro mdm_large_cluster_size() -%} {{ return(1000) }} {%- endmacro %}

{% macro mdm_split_event_types() -%}
    {# Only DuckDB takes an empty list after `in`. #}
    {{ return(mdm_lineage.mdm_literals(mdm_lineage.mdm_list_var('mdm_split_event_types', ['ENTITIES_SPLITTED']) or [''])) }}
{%- endmacro %}

{# Attribute paths by role, best first, without case, spaces or underscores. #}
{% macro mdm_name_attributes() -%}
    {% set paths = {
        'first_name': ['firstname', 'givenname', 'forename', 'name.first', 'name.firstname', 'name.given', 'name.givenname'],
        'last_name': ['lastname', 'surname', 'familyname', 'name.last', 'name.lastname', 'name.family', 'name.familyname'],
        'country': ['country', 'countrycode', 'address.country', 'address.countrycode', 'addresses.country']
    } %}
    {% for role, given in mdm_lineage.mdm_mapping_var('mdm_name_attributes', paths | list).items() %}
        {% do paths.update({role: ([given] if given is string else given) | map('lower') | map('replace', '_', '') | map('replace', ' ', '') | list}) %}
    {% endfor %}
    {{ return(paths) }}
{%- endmacro %}
