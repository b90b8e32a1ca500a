mdm_lineage:
  target: sample
  outputs:
    sample: &duckdb
      type: duckdb
      path: sample.duckdb
      # DuckDB spreads each query over the cores. More models at once compete for its memory.
      threads: 2
      module_paths: ["{{ flags.PROFILES_DIR }}/../plugins", plugins, dbt_packages/mdm_lineage/plugins]
      plugins:
        - module: mdm_files
        - module: mdm_overhead
      config_options:
        autoinstall_known_extensions: false
      settings:
        memory_limit: "{{ env_var('MDM_DUCKDB_MEMORY', '80%') }}"
        preserve_insertion_order: false

    duckdb:
      <<: *duckdb
      path: "{{ env_var('MDM_DUCKDB_PATH', 'mdm.duckdb') }}"

    # dbt keeps variables that start with DBT_ENV_SECRET_ out of its logs.
    databricks:
      type: databricks
      host: "{{ env_var('DATABRICKS_HOST') }}"
      http_path: "{{ env_var('DATABRICKS_HTTP_PATH') }}"
      token: "{{ env_var('DBT_ENV_SECRET_DATABRICKS_TOKEN') }}"
      catalog: "{{ env_var('DATABRICKS_CATALOG') }}"
      schema: "{{ env_var('MDM_SCHEMA', 'mdm') }}"
      threads: 8
      connection_parameters:
        enable_telemetry: false

    snowflake:
      type: snowflake
      account: "{{ env_var('SNOWFLAKE_ACCOUNT') }}"
      user: "{{ env_var('SNOWFLAKE_USER') }}"
      role: "{{ env_var('SNOWFLAKE_ROLE', '') }}"
      private_key_path: "{{ env_var('SNOWFLAKE_PRIVATE_KEY_PATH', '') }}"
      private_key_passphrase: "{{ env_var('DBT_ENV_SECRET_SNOWFLAKE_PASSPHRASE', '') }}"
      password: "{{ env_var('DBT_ENV_SECRET_SNOWFLAKE_PASSWORD', '') }}"
      warehouse: "{{ env_var('SNOWFLAKE_WAREHOUSE') }}"
      database: "{{ env_var('SNOWFLAKE_DATABASE') }}"
      schema: "{{ env_var('MDM_SCHEMA', 'mdm') }}"
      threads: 8
      platform_detection_timeout_seconds: 0
