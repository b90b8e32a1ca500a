{# The settings of a project that installs the package override the package's own. These stop a model before that does harm. #}

{% macro mdm_require_config(allowed, harm) -%}
    {% for setting, values in allowed.items() if execute and model.resource_type == 'model' and config.get(setting) not in values %}
        {{ exceptions.raise_compiler_error(
            'Your dbt_project.yml sets `' ~ setting ~ ': ' ~ config.get(setting) ~ '` for ' ~ model.name ~ ', which would ' ~ harm ~ '. '
            ~ 'A setting directly under `models:` applies to packages too: move it under the name of your own project.'
        ) }}
    {% endfor %}
{%- endmacro %}


{# For a model that appends. A cache may be built whole at every run, but kept history may not. #}
{% macro mdm_check_config(is_kept=false) -%}
    {% set allowed = {'incremental_strategy': ['append', 'merge', 'delete+insert'], 'unique_key': [none]} %}
    {% do allowed.update({'materialized': ['incremental'], 'full_refresh': [false]} if is_kept else {}) %}
    {% do mdm_lineage.mdm_require_config(allowed, 'lose its rows') %}
{%- endmacro %}


{# The project's profile applies to the package too. #}
{% macro mdm_check_sort_order() -%}
    {% if mdm_lineage.mdm_sorts_downward() %}
        {{ exceptions.raise_compiler_error(
            'Your connection sets `default_order: desc`, which would give wrong winners. Take it out of profiles.yml.'
        ) }}
    {% endif %}
{%- endmacro %}
