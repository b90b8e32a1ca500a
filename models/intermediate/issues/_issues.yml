models:
  - name: int_mdm__lineage_issues
    description: One row per problem with links or winners, such as a cycle or a winner that is missing.

  - name: int_mdm__disagreements
    description: One row per loser on which the merges and links tables disagree.

  - name: int_mdm__unconfirmed_winners
    description: >
      One row per id that was merged by an event or a publish, and whose own keys were not all with its winner after the
      last split of its golden record, or have left its winner between two publishes.

  - name: int_mdm__reference_issues
    description: >
      One row per relation end or member that points at no known id, and per record that shares a key with
      another.

  - name: int_mdm__feed_issues
    description: One row per id, date, JSON or other value that cannot be read, and per self-link.

  - name: int_mdm__content_issues
    description: One row per document or crosswalk of an object's latest version that cannot be read.

  - name: int_mdm__event_issues
    description: One row per event that is set aside, and per record whose last change came with no snapshot.

  - name: int_mdm__publish_issues
    description: >
      One row per doubt in what is inferred for Tamr: a tie, a stray key, or datasets that are out of step.
