{% macro snowflake__mdm_timestamp(ms) -%} to_timestamp_ntz({{ ms }}, 3) {%- endmacro %}

{% macro snowflake__mdm_millis(timestamp) -%} date_part(epoch_millisecond, {{ timestamp }}) {%- endmacro %}


{# Digits, or an ISO 8601 time. TIMESTAMP_NTZ would drop an offset, and TIMESTAMP_TZ would assume the session's zone. #}
{% macro mdm_snowflake_text_millis(text) -%}
    {% set with_colon_in_offset = 'regexp_replace(' ~ text ~ ", '([-+][0-9]{2})([0-9]{2})$', '\\\\1:\\\\2')" %}
    case
        when {{ text }} not like '____-%' then try_cast({{ text }} as bigint)
        when regexp_like({{ text }}, '.*:.*[-+Z].*')
            then {{ mdm_lineage.mdm_millis('try_cast(' ~ with_colon_in_offset ~ ' as timestamp_tz)') }}
        else {{ mdm_lineage.mdm_millis('try_cast(' ~ text ~ ' as timestamp_ntz)') }}
    end
{%- endmacro %}


{# Finer digits are cut first, since DATE_PART does not promise to round down. #}
{% macro snowflake__mdm_whole_millis(time, data_type) -%}
    {% set type = (data_type or 'text') | lower %}
    {% if type.startswith('timestamp') %}
        {{ mdm_lineage.mdm_millis("date_trunc('millisecond', " ~ time ~ ')') }}
    {% elif type in ['text', 'variant'] %}
        {{ mdm_lineage.mdm_cast('regexp_replace(cast(' ~ time ~ " as string), '(:[0-9]{2}[.][0-9]{3})[0-9]+', '\\\\1')", 'millis') }}
    {% else %}
        {{ mdm_lineage.mdm_cast(time, 'millis', type) }}
    {% endif %}
{%- endmacro %}
