models:
  - name: int_mdm__kept_systems
    description: >
      One row per system that has been built. Its `first_seen_at` is when that system's history began.

  - name: int_mdm__kept_links
    description: >
      One row per distinct link, merge or removal ever seen in the links table, the merges table or the
      stream.

  - name: int_mdm__kept_split_activities
    description: >
      One row per distinct split activity or event ever seen and id that it names, with the user and time.

  - name: int_mdm__kept_key_holders
    description: One row each time a record began to hold a source key, retired it or stopped listing it.

  - name: int_mdm__kept_presence
    description: >
      One row each time a record entered or left a full Tamr publish, and per live or deleted version of a
      Reltio record that was ever deleted or unlinked.

  - name: int_mdm__kept_records
    description: >
      One row per record of Tamr's incremental publishes, at its latest version. It is the only kept table
      with attribute values.

  - name: int_mdm__kept_erased_ids
    description: One row per erased id. Staging filters every source by it, and a reset spares it.

  - name: int_mdm__kept_erased_periods
    description: >
      One row per past period in which a surviving record had an erased id merged into it, or listed an erased key.
      Staging drops that record's versions from then, and a reset spares the list.
