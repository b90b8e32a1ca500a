name: mdm_lineage
version: "0.2.13"
config-version: 2
require-dbt-version: [">=1.11.0", "<2.0.0"]
profile: mdm_lineage

test-paths: [tests/data]
# The overview page would replace that of a project which installs the package.
docs-paths: [models, macros, seeds, "{{ 'docs/site' if target.profile_name == 'mdm_lineage' else 'analyses' }}"]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ mdm_lineage.mdm_start_run() }}"
on-run-end:
  - "{{ mdm_lineage.mdm_end_run(results) }}"

models:
  mdm_lineage:
    +access: protected
    staging:
      +materialized: view
    intermediate:
      +materialized: table
      +on_schema_change: sync_all_columns
      history:
        +materialized: incremental
        +incremental_strategy: append
        +full_refresh: false
        # Snowflake gives a transient table no Fail-safe.
        +transient: false
        +on_schema_change: fail
    marts:
      +materialized: table
      +on_schema_change: append_new_columns
      +access: public
      +persist_docs: {relation: true, columns: true}
