with

issues as (
    {% for issue_model in [
        'int_mdm__lineage_issues', 'int_mdm__disagreements', 'int_mdm__unconfirmed_winners', 'int_mdm__reference_issues',
        'int_mdm__feed_issues', 'int_mdm__content_issues', 'int_mdm__event_issues', 'int_mdm__publish_issues'
    ] %}
        {{ 'union' if not loop.first }}
        select mdm_system, issue_type, object_id, detail from {{ ref(issue_model) }}
    {% endfor %}
)

select
    *,
    case issue_type
        {% for issue_type, next_step in mdm_lineage.mdm_issue_types().items() %}
            when '{{ issue_type }}' then {{ mdm_lineage.mdm_literal(next_step) }}
        {% endfor %}
    end as next_step
from issues
where {{ mdm_lineage.mdm_survives('issues', 'object_id') }}
