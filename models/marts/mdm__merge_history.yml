models:
  - name: mdm__merge_history
    description: |
      One row per merge of a loser into a winner, including merges that were undone since.

      A re-sync of the same merge adds no row. Nor does a link that is re-pointed because its winner merged
      onward.
    config:
      contract: {enforced: true}
      tags: [mdm_lineage_marts]
    data_tests:
      - mdm_lineage.mdm_one_row_per:
          name: mdm__merge_history_keeps_its_grain
          arguments:
            columns: [mdm_system, loser_id, winner_id, merged_at]
    columns:
      - name: mdm_system
        data_type: string
        description: "{{ doc('mdm_system') }}"
      - name: loser_id
        data_type: string
        description: The id that lost the merge.
      - name: winner_id
        data_type: string
        description: The id that won it at the time.
      - name: current_winner_id
        data_type: string
        description: >
          The loser's golden id today: the loser itself when it stands alone again, and null in a cycle.
      - name: merge_type
        data_type: string
        description: >
          The vendor's word for the kind of merge, such as `AUTO`, `MANUAL` or `ON_THE_FLY`. Null when it gave
          none.
      - name: match_rules
        data_type: "{{ {'duckdb': 'string[]', 'snowflake': 'array'}.get(target.type, 'array<string>') }}"
        description: >
          The match rules behind the merge, as an array of text in the vendor's spelling. Null or empty when
          it named none.
      - name: is_inferred
        data_type: boolean
        description: >
          True when the merge was worked out from where source keys went, as all of Tamr's are, or when its
          time is estimated.
      - name: is_time_estimated
        data_type: boolean
        description: >
          True when the merge event had no time, so that `merged_at` comes from the events around it.
      - name: merged_at
        data_type: &timestamp "{{ 'timestamp' if target.type == 'duckdb' else 'timestamp_ntz' }}"
        description: When the merge happened, in UTC.
      - name: ingested_at
        data_type: *timestamp
        description: When the vendor's row reached the warehouse, in UTC. Null when the source does not say.
      - name: ingest_lag_seconds
        data_type: double
        description: Seconds from `merged_at` to `ingested_at`. Null when either is unknown or estimated.
      - name: undone_at
        data_type: *timestamp
        description: When a split of either id parted this loser from this winner, in UTC. Null when none has.
