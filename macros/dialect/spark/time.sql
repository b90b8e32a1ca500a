{# Intervals from a zoneless epoch, since Spark's epoch functions pass through the session's zone. #}

{% macro spark__mdm_timestamp(ms) -%} (timestamp_ntz '1970-01-01' + ({{ ms }}) * interval '0.001' second) {%- endmacro %}

{% macro spark__mdm_millis(timestamp) -%}
    cast(cast({{ timestamp }} - timestamp_ntz '1970-01-01' as decimal(20, 6)) * 1000 as bigint)
{%- endmacro %}


{# As text, a zoned time is in the session's zone and does not say so. #}
{% macro spark__mdm_whole_millis(time, data_type) -%}
    {% if data_type %}
        {{ mdm_lineage.default__mdm_whole_millis(time, data_type) }}
    {% else %}
        case
            when typeof({{ time }}) = 'timestamp' then unix_millis(try_cast({{ time }} as timestamp))
            else {{ mdm_lineage.default__mdm_whole_millis(time, none) }}
        end
    {% endif %}
{%- endmacro %}


{# Digits, or an ISO 8601 time. A cast alone would read `12:30` as today, and take the session's zone where none is given. #}
{% macro mdm_spark_text_millis(text) -%}
    case
        when {{ text }} not like '____-%' then try_cast({{ text }} as bigint)
        when {{ text }} rlike ':.*[-+A-Za-z]' then unix_millis(try_cast({{ text }} as timestamp))
        else {{ mdm_lineage.mdm_millis('try_cast(' ~ text ~ ' as timestamp_ntz)') }}
    end
{%- endmacro %}
