{# Every issue type, with what to do about it. #}
{% macro mdm_issue_types() -%}
    {{ return({
        'cycle': 'Look up the ids in the source system and re-sync their links. Until then they have no winner.',
        'self_link': 'Re-sync the links of this id. The row changes nothing.',
        'merged_record_still_live': 'Re-sync with reindexDeleted=true, so that losers are sent too. The link is believed.',
        'linked_without_link': 'Re-sync links and merges. Until then the id is merged, with itself as winner.',
        'merges_links_disagree': 'Check the id in the source system and re-sync both tables. Links is believed.',
        'missing_winner': 'Wait for the next load, or re-sync the winner.',
        'deleted_winner': 'Decide whether reports should leave out ids whose winner_status is deleted.',
        'key_on_two_records': 'Merge the records or remove the key from one. The newer record holds it.',
        'split_without_link_change': 'Re-sync links, unless the split is older than your links. No winner was changed.',
        'unreadable_id': 'Mend the row at its source and send it again.',
        'unreadable_date': 'Mend the date at its source. The rest of the row is used where it can be.',
        'unreadable_json': 'Mend the value at its source and send the record again.',
        'unreadable_value': 'Mend the value at its source. It is read as null.',
        'dangling_relation': 'Wait for the next load, or re-sync the record that the relation points at.',
        'dangling_member': 'Wait for the next load, or re-sync the record that the interaction points at.',
        'kept_link_vanished': 'Restore the table. If the tenant was cloned or reloaded, run mdm_reset_history.',
        'large_cluster': 'Check the match rules for over-merging. History grows fast if such a cluster keeps changing its winner.',
        'stale_snapshot': 'Configure the stream to send snapshots, and re-send this record. Its last snapshot stands.',
        'estimated_merge_time': 'Add updatedTime to the merge events, or set event_rti_time_column.',
        'unconfirmed_winner': 'Look up the id in the source system. With Reltio, export links beside the stream: it says where every id went.',
        'tied_merge': 'Check the record in Tamr. Of the tied records, the lowest id was taken as the winner.',
        'key_left_live_record': 'Check that the key was meant to move. It resolves to its new record.',
        'datasets_out_of_step': 'Publish all datasets and build again. The inference is revised then.'
    }) }}
{%- endmacro %}
