models:
  - name: stg_tamr__records
    description: One row per row of the published golden records.

  - name: stg_tamr__keys
    description: One row per published source record or Tamr ID, as a source key of its golden record.

  - name: stg_tamr__relationships
    description: One row per published relationship, with its details as JSON text.

  - name: stg_tamr__publish
    description: >
      One row per dataset and Tamr table, with its size now and at the last publish. A publish that has shrunk
      by over half, has a leftover part, or has lost one source and gained another, is refused on these figures.
