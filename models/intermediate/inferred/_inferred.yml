models:
  - name: int_mdm__published_keys
    description: >
      One row each time a key came to or left a record between Tamr's publishes, with where it went and when.
      A key is the own key of the record that held it first.

  - name: int_mdm__full_publishes
    description: >
      One row per full publish in which records came or went, and a last one at the end of time. Where incremental
      publishes came before it, `incremental_since_ms` is the start of that stretch.

  - name: int_mdm__keyless_spells
    description: >
      One row per stretch in which a Tamr record that lost keys to others held none and, in full publishes,
      was absent.

  - name: int_mdm__inferred_links
    description: >
      One row per link or removal inferred for Tamr: a keyless record is linked to the one that took most of
      its keys. A record that splits off at the same time is the winner only if there is no other, and not if the
      keyless record's own keys were all dropped.

  - name: int_mdm__key_owners
    description: >
      One row per period in which a record held a key that a split may have moved, with the id whose own key it was.
      That is the last record to list it before having any link, or else the unseen loser that it came with,
      or else, less surely, the first to list it. After the owner gave the key up, only retired listings count.

  - name: int_mdm__unseen_losers
    description: >
      One row per merge event whose loser had listed no key, so that the keys its winner gained then are the
      loser's, and slot of time: the one that the merge is in, and each one beside it.

  - name: int_mdm__told_steps
    description: One row per link or removal told by an event or a publish, with the time of the id's next one.

  - name: int_mdm__merged_throughout
    description: One row per such link, with the times at which an action finds it standing and does not end it.

  - name: int_mdm__split_sides
    description: >
      One row per id that an event or a publish names in a split, and slot of time: the one that the split is in,
      and each one beside it.

  - name: int_mdm__key_takers
    description: One row per record and other id whose own keys it has held, with the first split, if any, in which it took them along.

  - name: int_mdm__ids_to_place
    description: One row per side of a split and merged id whose winner that split may have changed.

  - name: int_mdm__links_from_keys
    description: >
      One row per merged id that changed sides in a split told by an event or a publish, judged by who holds
      its keys afterwards.

unit_tests:
  - name: mdm_a_keyless_record_merged_into_the_one_that_took_most_of_its_keys
    description: A tie goes to the lowest id, a key that left earlier has no vote, and a key that returns is a split.
    model: int_mdm__inferred_links
    config:
      enabled: "{{ (target.name == 'sample' and target.profile_name == 'mdm_lineage') | as_bool }}"
    given:
      - input: ref('int_mdm__keyless_spells')
        format: csv
        rows: |
          mdm_system,entity_id,first_loss_in,emptied_in,ended_in,ended_ms
          tamr,B,20000,20000,30000,29000
          tamr,T,20000,20000,253402300800000,
          tamr,deleted,20000,20000,253402300800000,
      - input: ref('int_mdm__published_keys')
        format: csv
        rows: |
          mdm_system,entity_id,key_state,moved_to_id,publish_ms,at_ms
          tamr,B,gone,A,20000,19000
          tamr,B,gone,Z,20000,18000
          tamr,B,gone,Z,20000,19500
          tamr,T,gone,Z,20000,19000
          tamr,T,gone,A,20000,19000
          tamr,deleted,gone,A,10000,9000
          tamr,deleted,gone,,20000,20000
    expect:
      rows:
        - {loser_id: B, winner_id: Z, is_removal: false, at_ms: 19500, is_tie: false}
        - {loser_id: B, winner_id: null, is_removal: true, at_ms: 29000, is_tie: false}
        - {loser_id: T, winner_id: A, is_removal: false, at_ms: 19000, is_tie: true}
