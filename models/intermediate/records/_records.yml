models:
  - name: int_mdm__objects
    description: >
      One row per delivered version of an entity, relation or interaction, from every vendor in one shape.

  - name: int_mdm__latest_objects
    description: >
      One row per entity, relation or interaction, at its latest version, without its wide columns. `version_key` and
      `snapshot_ms` find the row that holds its values, which is older when the last event has no snapshot.

  - name: int_mdm__attribute_values
    description: One row per leaf value of a record that does not itself say that it is merged or deleted.

  - name: int_mdm__unclosed_losers
    description: One row per id that has a standing link, while its latest record is still live.

  - name: int_mdm__losers
    description: One row per id with a standing link, saying whether its winner has since dropped its keys.
