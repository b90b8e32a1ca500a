# Times are milliseconds, and 253402300800000 is an open end. Unit tests run with the sample only.
unit_tests:
  - name: mdm_a_removal_before_a_link_to_another_winner_is_a_move
    description: Unless merges records a merge then, or the new link comes after the settle window.
    model: int_mdm__removals
    config: &sample_only
      enabled: "{{ (target.name == 'sample' and target.profile_name == 'mdm_lineage') | as_bool }}"
    given:
      - input: ref('int_mdm__link_rows')
        format: csv
        rows: |
          mdm_system,origin,loser_id,row_no,winner_id,is_removal,at_ms,is_recorded_merge
          reltio,links,moved,1,B,false,10000,true
          reltio,links,moved,2,B,true,50000,false
          reltio,links,moved,3,A,false,50005,false
          reltio,links,remerged,1,B,false,10000,true
          reltio,links,remerged,2,B,true,50000,false
          reltio,links,remerged,3,A,false,50005,true
          reltio,links,paused,1,B,false,10000,true
          reltio,links,paused,2,B,true,50000,false
          reltio,links,paused,3,A,false,52000,false
      - input: ref('int_mdm__kept_presence')
        rows: []
    expect:
      rows:
        - {loser_id: moved, ignored_because: link_moved}
        - {loser_id: remerged, ignored_because: null}
        - {loser_id: paused, ignored_because: null}

  - name: mdm_a_removal_that_names_an_earlier_winner_closes_the_old_link
    description: One that names the standing winner, or none, is an unmerge. So is one that alone explains a live record.
    model: int_mdm__removals
    config: *sample_only
    given:
      - input: ref('int_mdm__link_rows')
        format: csv
        rows: |
          mdm_system,origin,loser_id,row_no,winner_id,is_removal,at_ms,is_recorded_merge
          reltio,links,C,1,B,false,10000,true
          reltio,links,C,2,A,false,50000,false
          reltio,links,C,3,B,true,60000,false
          reltio,links,C,4,A,true,70000,false
          reltio,links,C,5,,true,80000,false
          reltio,links,back,1,B,false,10000,true
          reltio,links,back,2,A,false,50000,false
          reltio,links,back,3,B,true,60000,false
          reltio,links,stale,1,B,false,10000,true
          reltio,links,stale,2,A,false,50000,false
          reltio,links,stale,3,B,true,60000,false
          reltio,links,at_once,1,B,false,10000,true
          reltio,links,at_once,2,A,false,50000,false
          reltio,links,at_once,3,B,true,50030,false
          reltio,links,relinked,1,B,false,10000,true
          reltio,links,relinked,2,A,false,50000,false
          reltio,links,relinked,3,B,true,60000,false
          reltio,links,relinked,4,A,false,70000,false
      - input: ref('int_mdm__kept_presence')
        rows:
          - {mdm_system: reltio, origin: versions, entity_id: C, is_present: true, event_ms: 70000}
          - {mdm_system: reltio, origin: versions, entity_id: back, is_present: true, event_ms: 60000}
          - {mdm_system: reltio, origin: versions, entity_id: stale, is_present: true, event_ms: 5000}
          - {mdm_system: reltio, origin: versions, entity_id: at_once, is_present: true, event_ms: 90000}
          - {mdm_system: reltio, origin: versions, entity_id: relinked, is_present: true, event_ms: 90000}
    expect:
      rows:
        - {loser_id: C, row_no: 3, ignored_because: closes_old_link}
        - {loser_id: C, row_no: 4, ignored_because: null}
        - {loser_id: C, row_no: 5, ignored_because: null}
        - {loser_id: back, row_no: 3, ignored_because: null}
        - {loser_id: stale, row_no: 3, ignored_because: closes_old_link}
        - {loser_id: at_once, row_no: 3, ignored_because: closes_old_link}
        - {loser_id: relinked, row_no: 3, ignored_because: closes_old_link}

  - name: mdm_a_removal_that_comes_with_a_deleted_winner_is_no_unmerge
    description: Unless the loser has a newer live record, or the deletion was at another time.
    model: int_mdm__unmerges
    config: *sample_only
    given:
      - input: ref('int_mdm__removals')
        format: csv
        rows: |
          mdm_system,origin,loser_id,row_no,winner_id,at_ms,linked_since_ms,is_of_last_winner
          reltio,links,fallen,2,A,9000000,10000,true
          reltio,links,freed,2,A,9000000,10000,true
          reltio,links,early,2,A,5000000,10000,true
      - input: ref('int_mdm__kept_presence')
        rows:
          - {mdm_system: reltio, origin: versions, entity_id: A, is_present: false, event_ms: 9000100}
          - {mdm_system: reltio, origin: versions, entity_id: freed, is_present: true, event_ms: 9000200}
      - input: ref('int_mdm__link_rows')
        rows: []
    expect:
      rows:
        - {loser_id: freed}
        - {loser_id: early}

  - name: mdm_an_inactive_record_that_got_a_link_then_was_not_deleted
    description: Unless it became inactive after that link was removed, or long after it began.
    model: int_mdm__unmerges
    config: *sample_only
    given:
      - input: ref('int_mdm__removals')
        format: csv
        rows: |
          mdm_system,origin,loser_id,row_no,winner_id,at_ms,linked_since_ms,is_of_last_winner
          reltio,links,freed,2,merged,9000000,10000,true
          reltio,links,fell_after,2,after,9000000,10000,true
          reltio,links,fell_later,2,later,9000000,10000,true
      - input: ref('int_mdm__kept_presence')
        format: csv
        rows: |
          mdm_system,origin,entity_id,is_present,event_ms
          reltio,versions,merged,false,9000000
          reltio,versions,after,false,9000000
          reltio,versions,later,false,9000000
      - input: ref('int_mdm__link_rows')
        format: csv
        rows: |
          mdm_system,loser_id,row_no,is_removal,at_ms
          reltio,merged,1,false,9000100
          reltio,merged,2,true,9900000
          reltio,after,1,false,8990000
          reltio,after,2,true,8995000
          reltio,later,1,false,1000000
          reltio,later,2,true,9900000
    expect:
      rows:
        - {loser_id: freed}

  - name: mdm_a_period_lasts_until_a_differing_row
    description: A repeat and an ignored removal change nothing. An unmerge ends the spell.
    model: int_mdm__link_periods
    config: *sample_only
    given:
      - input: ref('int_mdm__link_rows')
        format: csv
        rows: |
          mdm_system,origin,loser_id,row_no,winner_id,is_removal,at_ms,is_recorded_merge
          reltio,links,B,1,A,false,10000,true
          reltio,links,B,2,A,false,20000,false
          reltio,links,B,3,Z,true,30000,false
          reltio,links,B,4,A,true,40000,false
          reltio,links,B,5,A,false,50000,true
      - input: ref('int_mdm__unmerges')
        rows:
          - {mdm_system: reltio, loser_id: B, row_no: 4}
    expect:
      rows:
        - {winner_id: A, from_ms: 10000, to_ms: 40000, spell_no: 1}
        - {winner_id: null, from_ms: 40000, to_ms: 50000, spell_no: 1}
        - {winner_id: A, from_ms: 50000, to_ms: 253402300800000, spell_no: 2}

  - name: mdm_standing_links_end_at_the_top_of_the_chain
    description: Ids in a cycle, or leading into one, have no winner.
    model: int_mdm__standing_links
    config: *sample_only
    given:
      - input: ref('int_mdm__link_periods')
        format: csv
        rows: |
          mdm_system,loser_id,winner_id,from_ms,to_ms
          reltio,B,A,10000,253402300800000
          reltio,C,B,10000,253402300800000
          reltio,D,C,10000,20000
          reltio,X,Y,10000,253402300800000
          reltio,Y,X,10000,253402300800000
          reltio,Z,X,10000,253402300800000
          tamr,E,B,10000,253402300800000
    expect:
      rows:
        - {entity_id: B, winner_id: A}
        - {entity_id: C, winner_id: A}
        - {entity_id: X, winner_id: null}
        - {entity_id: Y, winner_id: null}
        - {entity_id: Z, winner_id: null}
        - {entity_id: E, winner_id: B}

  - name: mdm_a_chain_resolves_differently_over_time
    description: C stays linked to B throughout, and so belongs to A only while B does.
    model: int_mdm__resolved_periods
    config: *sample_only
    given:
      - input: ref('int_mdm__link_periods')
        format: csv
        rows: |
          mdm_system,loser_id,winner_id,spell_no,from_ms,to_ms
          reltio,C,B,1,10000,253402300800000
          reltio,B,A,1,20000,30000
      - input: ref('int_mdm__alone_periods')
        format: csv
        rows: |
          mdm_system,entity_id,from_ms,to_ms
          reltio,C,0,10000
          reltio,B,0,20000
          reltio,B,30000,253402300800000
      - input: ref('int_mdm__spells')
        format: csv
        rows: |
          mdm_system,entity_id,spell_no,from_ms,to_ms
          reltio,C,1,10000,253402300800000
          reltio,B,1,20000,30000
      - input: ref('int_mdm__standing_links')
        rows: []
    expect:
      rows:
        - {entity_id: B, winner_id: A, from_ms: 20000, to_ms: 30000}
        - {entity_id: C, winner_id: B, from_ms: 10000, to_ms: 20000}
        - {entity_id: C, winner_id: A, from_ms: 20000, to_ms: 30000}
        - {entity_id: C, winner_id: B, from_ms: 30000, to_ms: 253402300800000}

  - name: mdm_an_id_splits_when_its_former_winner_does_not_come_along
    description: C is carried to A by B's merge, which is no split. Both split when B leaves and takes C.
    model: int_mdm__link_splits
    config: *sample_only
    given:
      - input: ref('int_mdm__resolved_periods')
        format: csv
        rows: |
          mdm_system,entity_id,winner_id,spell_no,from_ms,to_ms
          reltio,B,A,1,20000,30000
          reltio,C,B,1,10000,20000
          reltio,C,A,1,20000,30000
          reltio,C,B,1,30000,253402300800000
      - input: ref('int_mdm__link_periods')
        format: csv
        rows: |
          mdm_system,loser_id,winner_id,spell_no,from_ms,to_ms
          reltio,C,B,1,10000,253402300800000
          reltio,B,A,1,20000,30000
          reltio,B,,1,30000,253402300800000
    expect:
      rows:
        - {entity_id: B, former_winner_id: A, new_winner_id: B, split_ms: 30000}
        - {entity_id: C, former_winner_id: A, new_winner_id: B, split_ms: 30000}
