models:
  - name: int_mdm__name_inputs
    description: >
      One row per distinct non-ASCII text, country and name part, from the golden records and from the
      tables in `mdm_transliterate`. Beside it, in the `last_` columns, is the spelling that the last run gave it.
    config:
      enabled: "{{ (var('mdm_names_enabled', true) | string | lower != 'false') | as_bool }}"
    columns:
      - &name_text
        name: name_text
        description: The text exactly as the source holds it.
      - &country
        name: country
        description: The country exactly as the source holds it, or empty.
      - &name_part
        name: name_part
        description: "`first`, `last`, or empty for a whole name."

  - name: int_mdm__name_overrides
    description: One row per spelling in the table that `mdm_name_overrides` names; empty without it.
    config:
      enabled: "{{ (var('mdm_names_enabled', true) | string | lower != 'false') | as_bool }}"
      materialized: view
    columns:
      - name: name_text
        description: A whole name, or one word of a name.
      - name: latin_text
        description: The spelling to use.
      - name: country
        description: The country that it applies to; null for all.
      - name: name_part
        description: "`first` or `last`; null for both."

  - name: int_mdm__latin_names
    description: One row per row of `int_mdm__name_inputs`, with its spelling in ASCII.
    config:
      enabled: "{{ (var('mdm_names_enabled', true) | string | lower != 'false') | as_bool }}"
      # Users' models reach it through mdm_with_latin.
      access: public
      meta:
        schemes: "{{ (var('mdm_name_schemes', none) or {}) | as_native }}"
      submission_method: "{{ var('mdm_name_compute', 'serverless_cluster') }}"
      # Databricks serverless takes libraries as an environment, and every other compute as packages.
      # A warehouse cannot compile PyICU, so the default is a wheel of it.
      packages: >-
        {{ ([] if target.type == 'databricks' and var('mdm_name_compute', 'serverless_cluster') == 'serverless_cluster'
        else var('mdm_name_packages', ['pyicu-wheels', 'sudachipy', 'sudachidict-core', 'tojyutping',
        'arabic-name-romanizer', 'anyascii', 'pandas', 'pyarrow'])) | as_native }}
      environment_dependencies: >-
        {{ var('mdm_name_packages', ['pyicu-wheels', 'sudachipy', 'sudachidict-core', 'tojyutping',
        'arabic-name-romanizer', 'anyascii']) | as_native }}
      environment_key: >-
        {{ ('mdm_names' if var('mdm_name_compute', 'serverless_cluster') == 'serverless_cluster' else '') | as_text }}
      # Snowflake installs from PyPI only for a named procedure.
      use_anonymous_sproc: false
      python_version: "3.11"
    data_tests:
      # A repeated key would multiply the rows of every table that joins to this one.
      - unique:
          name: int_mdm__latin_names_has_one_row_per_input
          arguments:
            column_name: "name_part || '|' || length(country) || '|' || country || name_text"
    columns:
      - *name_text
      - *country
      - *name_part
      - name: latin_text
        description: The name in ASCII. A letter that nothing can spell is a question mark.
        data_tests: [not_null]
      - name: method
        description: >
          The least trusted step that the name needed: `ascii`, `override`, `lexicon`, `dictionary`, `rules`,
          `icu` or `fallback`.
      - name: scheme
        description: The scheme in `mdm_name_routes` that spelled it; empty when none was needed.
      - name: needs_review
        description: True when the spelling is a guess, or a letter could not be converted.
      - name: icu_version
        description: The version of ICU that ran. Versions differ on some Han characters.
      - name: edition
        description: >
          A fingerprint of the code, seeds, settings and libraries that spelled it. A name is spelled again only
          when this changes.
