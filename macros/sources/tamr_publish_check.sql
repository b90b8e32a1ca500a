{# Stops the build on a broken publish. It runs before each model that adds to Tamr's history. #}
{% macro mdm_check_publish() -%}
    {% set publish = ref('mdm_lineage', 'stg_tamr__publish') %}
    {% if mdm_lineage.mdm_is_building() and mdm_lineage.mdm_location('tamr') and not flags.EMPTY %}
        {% set rows = run_query('select dataset, table_id, rows_now, rows_before, overlapping_files, lost_source, new_source from ' ~ publish ~ ' order by 1, 2').rows %}
        {% set accepts_shrink = mdm_lineage.mdm_flag_var('tamr_accept_shrink', false) %}
        {% set is_full = mdm_lineage.mdm_tamr_publish() == 'full' %}
        {% set remedy = ' No history was written. Publish again or, if the loss is real, run once with tamr_accept_shrink: true.' %}

        {% for dataset, table_id, rows_now, rows_before, overlapping_files, lost_source, new_source in rows %}
            {% set has_halved = rows_now * 2 < rows_before %}
            {% if overlapping_files %}
                {{ exceptions.raise_compiler_error(
                    "Tamr's `" ~ dataset ~ '` lists the same id in ' ~ overlapping_files
                    ~ '. One of them is left over from an earlier publish: remove it. No history was written.'
                ) }}
            {% elif dataset == 'records' and not is_full and has_halved and not accepts_shrink %}
                {{ exceptions.raise_compiler_error(
                    'tamr_publish has changed to `incremental`, and `records` has ' ~ rows_now ~ ' of the ' ~ rows_before ~ ' records. '
                    ~ 'The others would leave the marts. No history was written. Publish them all once, and build with `incremental`.'
                ) }}
            {% elif (has_halved if is_full else rows_now == 0 < rows_before) and not accepts_shrink %}
                {{ exceptions.raise_compiler_error(
                    "Tamr's `" ~ dataset ~ '` has ' ~ rows_now ~ ' rows' ~ (' of table ' ~ table_id if table_id else '')
                    ~ ', where the last publish had ' ~ rows_before ~ '.' ~ remedy
                ) }}
            {% elif lost_source and new_source and not accepts_shrink %}
                {{ exceptions.raise_compiler_error(
                    "Tamr's `" ~ dataset ~ '` has lost the source ' ~ lost_source ~ ' and gained ' ~ new_source ~ '. Keys that change their '
                    ~ 'source show no merge. No history was written. If the destination drops or renames the field sourceName, mend it or set '
                    ~ 'tamr_columns. If the change is real, run once with tamr_accept_shrink: true.'
                ) }}
            {% endif %}
        {% endfor %}

        {% if is_full and 'records' not in rows | map('first') | list and not accepts_shrink %}
            {{ exceptions.raise_compiler_error("Tamr's `records` is empty." ~ remedy) }}
        {% elif model.name == 'int_mdm__kept_key_holders' and not rows | map('first') | reject('equalto', 'records') | list %}
            {{ log("Tamr's publish has no keys in `id_mapping` or `source_records`, so merges cannot be seen. Check tamr_tables.", info=true) }}
        {% endif %}
    {% endif %}
{%- endmacro %}
