{# Epoch milliseconds as a UTC timestamp without zone; null outside the years 1 to 9999. #}
{% macro mdm_timestamp(ms) -%}
    case
        when {{ ms }} > {{ mdm_lineage.mdm_dawn() }} and {{ ms }} < {{ mdm_lineage.mdm_forever() }}
            then {{ adapter.dispatch('mdm_timestamp', 'mdm_lineage')(ms) }}
    end
{%- endmacro %}

{% macro duckdb__mdm_timestamp(ms) -%} make_timestamp_ms({{ ms }}) {%- endmacro %}


{# The reverse, for a UTC timestamp without zone. #}
{% macro mdm_millis(timestamp) -%}
    {{ return(adapter.dispatch('mdm_millis', 'mdm_lineage')(timestamp)) }}
{%- endmacro %}

{% macro duckdb__mdm_millis(timestamp) -%} epoch_ms({{ timestamp }}) {%- endmacro %}


{# A cast to plain timestamp would drop an offset, and one to timestamptz would assume the session's zone. #}
{% macro mdm_duckdb_text_epoch(text, epoch) -%}
    coalesce(
        {{ epoch }}(try_cast({{ text }} || '+00' as timestamptz)),
        case when length({{ text }}) <= 16 then {{ epoch }}(try_cast({{ text }} as timestamp)) else {{ epoch }}(try_cast({{ text }} as timestamptz)) end
    )
{%- endmacro %}


{# The millisecond in which a time falls. It may be of any type, and `data_type` is none if that is not known. #}
{% macro mdm_whole_millis(time, data_type) -%}
    {{ return(adapter.dispatch('mdm_whole_millis', 'mdm_lineage')(time, data_type)) }}
{%- endmacro %}

{% macro default__mdm_whole_millis(time, data_type) -%}
    {{ mdm_lineage.mdm_cast(time, 'millis', data_type) if data_type else mdm_lineage.mdm_cast(mdm_lineage.mdm_plain_text(time), 'millis') }}
{%- endmacro %}

{# epoch_ms rounds to the nearest. #}
{% macro duckdb__mdm_whole_millis(time, data_type) -%}
    {% set text = 'trim(' ~ mdm_lineage.mdm_plain_text(time) ~ ')' %}
    case typeof({{ time }})
        when 'TIMESTAMP' then epoch_us(try_cast({{ time }} as timestamp)) // 1000
        when 'TIMESTAMP WITH TIME ZONE' then epoch_us(try_cast({{ time }} as timestamptz)) // 1000
        when 'DATE' then epoch_ms(try_cast({{ time }} as date))
        else coalesce(try_cast({{ text }} as bigint), {{ mdm_lineage.mdm_duckdb_text_epoch(text, 'epoch_us') }} // 1000)
    end
{%- endmacro %}


{% macro mdm_is_unreadable_date(text) -%}
    {{ return(adapter.dispatch('mdm_is_unreadable_date', 'mdm_lineage')(text)) }}
{%- endmacro %}

{% macro default__mdm_is_unreadable_date(text) -%}
    (trim({{ text }}) <> '' and {{ mdm_lineage.mdm_cast(text, 'millis') }} is null)
{%- endmacro %}

{# Whether it can be read does not depend on the zone, and a cast without one is ten times as fast. #}
{% macro duckdb__mdm_is_unreadable_date(text) -%}
    case when {{ text }} is null or try_cast({{ text }} as timestamp) is not null then false else {{ mdm_lineage.default__mdm_is_unreadable_date(text) }} end
{%- endmacro %}
