seeds:
  - name: mdm_name_routes
    description: One row per scheme and script, naming the lexicons and rules that spell it. Written for this package.
    config:
      enabled: &enabled "{{ (var('mdm_names_enabled', true) | string | lower != 'false') | as_bool }}"
      column_types:
        scheme: string
        script: string
        default_for: string
        telltale_letters: string
        lexicons: string
        lexicon_key: string
        variant_key: string
        reader: string
        syllable_join: string
        rule_sets: string
        is_guess: boolean
    columns:
      - name: scheme
        description: The name to give in `mdm_name_schemes`.
      - name: script
        description: The Unicode script. `Kana` is both kana, and kanji written together with them.
      - name: default_for
        description: The countries that use it by default; `*` for all others.
      - name: telltale_letters
        description: Letters that select it when the country has no scheme for the script.
      - name: lexicons
        description: Lexicons in `mdm_name_lexicon`, the most preferred first.
      - name: lexicon_key
        description: The rule set that evens out variant spellings before a look-up.
      - name: variant_key
        description: A looser rule set for a second look-up, whose result needs review.
      - name: reader
        description: The dictionary that gives readings (`arabic`, `japanese`, `japanese_surname` or `cantonese`).
      - name: syllable_join
        description: For scripts spelled a syllable at a time, what joins them (`none`, `hyphen` or `space`).
      - name: rule_sets
        description: Rule sets in `mdm_name_rules`, in the order they run.
      - name: is_guess
        description: True when a name that no lexicon or dictionary holds needs review.

  - name: mdm_name_rules
    description: >
      One row per pass of ICU transform rules over one word, lower-cased unless it is Latin. Written for this
      package, after the standards that the notes name. Rules hold no quote or backslash, because not every
      adapter escapes them in a seed.
    config:
      enabled: *enabled
      column_types: {rule_set: string, step: integer, rules: string, note: string}
    columns:
      - name: rule_set
        description: The name that routes use.
      - name: step
        description: The order of the pass within its set.
      - name: rules
        description: ICU transform rules.
      - name: note
        description: What the pass does, or the standard it follows.

  - name: mdm_name_lexicon
    description: >
      One row per customary spelling of a common name, syllable or affix. Model-labelled: language models wrote
      the entries from their knowledge of each country's common names. Some Bulgarian, Greek, Hebrew and Hindi
      names were chosen from the lists of the Faker package (MIT). No Latin spelling was copied from a data set,
      and no native speaker has checked them.
    config:
      enabled: *enabled
      column_types: {lexicon: string, name_part: string, native: string, latin: string}
    columns:
      - name: lexicon
        description: The name that routes use.
      - name: name_part
        description: "`first` or `last`; null for both."
      - name: native
        description: The name in its own script. A trailing hyphen marks a prefix, and a leading one a suffix.
      - name: latin
        description: Its spelling.

  - name: mdm_country_aliases
    description: >
      One row per country name that ICU does not know. ICU supplies ISO 3166 codes and the usual English names.
      Written for this package.
    config:
      enabled: *enabled
      column_types: {alias: string, country_code: string}
    columns:
      - name: alias
        description: The name. Case, accents, spaces and punctuation do not count.
      - name: country_code
        description: Its ISO 3166 two-letter code.
