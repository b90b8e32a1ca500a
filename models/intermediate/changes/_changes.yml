models:
  - name: int_mdm__event_changes
    description: >
      One row per event and run in which it came or went. A cache: without it the next run builds everything.

  - name: int_mdm__record_changes
    description: >
      One row per id and run in which the rows of that entity, relation or interaction changed in the source.
      A cache, likewise.

  - name: int_mdm__lineage_changes
    description: >
      One row per id and run in which its status, winner, spells or Tamr keys changed. A cache, likewise.

  - name: int_mdm__past_changes
    description: One row per id and run in which its past winners changed. A cache, likewise.

  - name: int_mdm__spelling_changes
    description: One row per name and run in which its Latin spelling changed. A cache, likewise.

  - name: int_mdm__builds
    description: One row per recent start or end of a model's build, in order. An erasure waits while a model that it reads is behind.

  - name: int_mdm__progress
    description: One row per recent run of an incremental model, with the last change that it has taken in.
