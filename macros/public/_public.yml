macros:
  - name: mdm_rekey_ids
    description: >
      A whole select: every row of your table, once, with the golden id of its entity id as `winner_id`, and
      `is_known`. An unknown id stays as it is. An id in a cycle gets null.
    arguments:
      - &relation {name: relation, type: any, description: "{{ doc('mdm_facts_relation') }}"}
      - &system {name: mdm_system, type: string, description: "{{ doc('mdm_facts_system') }}"}
      - {name: id_column, type: string, description: "The column of ids, with or without `entities/`."}
      - &at_column {name: at_column, type: string, description: "{{ doc('mdm_facts_at_column') }}"}
      - &prefix {name: prefix, type: string, description: "{{ doc('mdm_facts_prefix') }}"}

  - name: mdm_rekey_keys
    description: >
      A whole select: every row of your table, once, with the golden id of its source key as `winner_id`, and
      `is_known`. An unknown key gets null.
    arguments:
      - *relation
      - *system
      - {name: key_column, type: string, description: The column of source keys. It is compared as text.}
      - {name: source_name, type: string, description: "The source of every key, such as `CRM`."}
      - {name: source_name_column, type: string, description: "In place of `source_name`, the column that has it."}
      - name: source_table
        type: string
        description: >
          The source table of every key; empty text for keys that have none. Left out, any table matches, and
          `winner_id` is null where they disagree.
      - {name: source_table_column, type: string, description: "In place of `source_table`, the column that has it."}
      - *at_column
      - *prefix

  - name: mdm_golden_records
    description: >
      A whole select: one row per record of a type, with `mdm_system`, `entity_id` and a text column for each
      attribute. Of several surviving values it takes the first, and the parts of a nested attribute all come
      from its first surviving value.
    arguments:
      - {name: entity_type, type: string, description: "{{ doc('mdm_entity_type') }}"}
      - name: attributes
        type: any
        description: "A list of attribute paths, or `{column name: path}`. Case matters in a path."
      - {name: statuses, type: "list[string]", description: "Which of `live`, `ended` and `not_started` to include. Default `live`."}

  - name: mdm_changed_ids
    description: >
      A whole select: `mdm_system`, `entity_id`, today's `winner_id` and `loaded_at` for every id whose winner,
      today or in the past, may have changed since a load. It goes by when a build first saw the cause, so late
      rows are caught, and it includes the ids further down each chain.
    arguments: &since
      - {name: since, type: string, description: "{{ doc('mdm_since') }}"}
      - {name: since_sql, type: string, description: "{{ doc('mdm_since_sql') }}"}

  - name: mdm_changed_keys
    description: >
      A whole select: the key, today's `winner_id` and `loaded_at` for every source key that is new since a load,
      or whose golden id, today or in the past, may have changed.
    arguments: *since

  - name: mdm_explain
    description: >
      An operation that prints the winner of an id or source key, its merge tree, a timeline of its merges and
      splits with their rules and users, and its issues.
    arguments:
      - {name: id, type: string, description: The id to explain.}
      - {name: source_key, type: string, description: "In place of `id`, the key to explain."}
      - {name: source_name, type: string, description: Only the key of this source.}
      - {name: source_table, type: string, description: Only the key of this source table; empty text for none.}
      - {name: mdm_system, type: string, description: Only this system.}
      - {name: max_lines, type: int, description: The most lines to print in each section. Default 100.}

  - name: mdm_erase
    description: >
      An operation that removes ids, with their current losers, values, keys and names, and keeps them from
      coming back. Where other ids' history rests on them, their ids and times stay in the kept history.
    arguments:
      - {name: ids, type: "list[string]", description: The ids to erase.}
      - {name: mdm_system, type: string, description: Needed only when an id is in both systems.}
      - &confirm {name: confirm, type: bool, description: "{{ doc('mdm_confirm') }}"}

  - name: mdm_reset_history
    description: An operation that empties the kept history, except for what it knows of erased ids.
    arguments:
      - *confirm
