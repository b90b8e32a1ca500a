models:
  - name: mdm__split_history
    description: |
      One row each time an id left a golden record.

      A plain unmerge gives one row. A tree unmerge gives one for every id that left, and detaching the
      original winner gives one for every id that moved to the new record.
    config:
      contract: {enforced: true}
      tags: [mdm_lineage_marts]
    data_tests:
      - mdm_lineage.mdm_one_row_per:
          name: mdm__split_history_keeps_its_grain
          arguments:
            columns: [mdm_system, entity_id, former_winner_id, new_winner_id, split_at]
    columns:
      - name: mdm_system
        data_type: string
        description: "{{ doc('mdm_system') }}"
      - name: entity_id
        data_type: string
        description: The id that left.
      - name: former_winner_id
        data_type: string
        description: >
          Its golden id just before. Null when its link was never seen and no activity names the other side.
      - name: new_winner_id
        data_type: string
        description: >
          Its golden id just after: itself, or the record that it left with.
      - name: evidence
        data_type: string
        description: >
          What shows the split: `links` (a link changed), `activity` (a split activity or event, which changes
          no winner without a link) or `both`.
      - name: split_by
        data_type: string
        description: The user on the nearest split activity. Null when there is none.
      - name: payload
        data_type: string
        description: >
          That activity's data, as JSON text. It is not kept: it becomes null once the source drops the
          activity, or an id in it is erased.
      - name: is_inferred
        data_type: boolean
        description: "{{ doc('mdm_is_inferred') }}"
      - name: split_at
        data_type: &timestamp "{{ 'timestamp' if target.type == 'duckdb' else 'timestamp_ntz' }}"
        description: When the id left, in UTC.
      - name: remerged_at
        data_type: *timestamp
        description: >
          When the id, or the record that it left with, next lost a merge, in UTC. Null when it has not, or when
          the id split again first.
