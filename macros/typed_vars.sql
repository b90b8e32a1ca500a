{# Reads a var of a given form, and names it when it has another. #}

{% macro mdm_seconds_var(name, default) -%}
    {% set seconds = var(name, default) | float(-1) %}
    {% if not 0 <= seconds <= 86400 %}
        {{ exceptions.raise_compiler_error(name ~ ' must be a number of seconds from 0 to 86400, not ' ~ var(name)) }}
    {% endif %}
    {{ return((seconds * 1000) | round | int) }}
{%- endmacro %}

{% macro mdm_flag_var(name, default) -%}
    {% set value = var(name, default) | string | lower %}
    {% if value not in ['true', 'false'] %}
        {{ exceptions.raise_compiler_error(name ~ ' must be true or false, not ' ~ var(name)) }}
    {% endif %}
    {{ return(value == 'true') }}
{%- endmacro %}

{% macro mdm_list_var(name, default) -%}
    {% set value = default if var(name, none) is none else var(name) %}
    {% if value is mapping or value is not iterable %}
        {{ exceptions.raise_compiler_error(name ~ ' must be a name or a list of names, not ' ~ value) }}
    {% endif %}
    {{ return([value] if value is string else value) }}
{%- endmacro %}

{# Its entries may be in any letter case, and come back spelt as in `keys`. #}
{% macro mdm_mapping_var(name, keys) -%}
    {% set given, entries = var(name, none) or {}, {} %}
    {% if given is not mapping %}
        {{ exceptions.raise_compiler_error(name ~ ' must be a mapping, as in {' ~ keys[0] ~ ': my_name}, not ' ~ given) }}
    {% endif %}
    {% for entry, value in given.items() %}
        {% for key in keys if key | lower == entry | lower %}
            {% do entries.update({key: value}) %}
        {% else %}
            {{ exceptions.raise_compiler_error(name ~ ' takes ' ~ keys | join(', ') ~ '. Got: ' ~ entry) }}
        {% endfor %}
    {% endfor %}
    {{ return(entries) }}
{%- endmacro %}

{# A mapping from the vendor's names to the user's. #}
{% macro mdm_renaming_var(name, keys) -%}
    {% set names = {} %}
    {% for key, value in mdm_lineage.mdm_mapping_var(name, keys).items() if value %}
        {% if value is iterable and value is not string %}
            {{ exceptions.raise_compiler_error(name ~ ' takes one name for each entry, not ' ~ value) }}
        {% endif %}
        {% do names.update({key: value | string}) %}
    {% endfor %}
    {{ return(names) }}
{%- endmacro %}
