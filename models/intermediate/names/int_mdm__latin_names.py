"""Spell each distinct name in Latin letters.

dbt sends a Python model to the warehouse as one file, so the whole engine is here. What it knows about
languages is in the seeds: routes pick a scheme, and a scheme names its lexicons and ICU rule sets.
"""

import hashlib
import importlib.metadata
import importlib.util
import json
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

LIBRARIES = {
    "icu": "pyicu",
    "sudachipy": "sudachipy",
    "sudachidict_core": "sudachidict-core",
    "ToJyutping": "tojyutping",
    "arabic_name_romanizer": "arabic-name-romanizer",
    "anyascii": "anyascii",
}
KEY_COLUMNS = ["name_text", "country", "name_part"]
RESULT_COLUMNS = {
    "latin_text": "string",
    "method": "string",
    "scheme": "string",
    "needs_review": "boolean",
    "icu_version": "string",
    "edition": "string",
}
INPUT_COLUMNS = [*KEY_COLUMNS, "code_hash", *(f"last_{column}" for column in RESULT_COLUMNS)]
COLUMNS = {**dict.fromkeys(KEY_COLUMNS, "string"), **RESULT_COLUMNS}
BATCH_ROWS = 50_000
CACHED_WORDS = 500_000
LONGEST_NAME = 24
ATTESTED_OFTEN = 3
# The Arabic dictionary takes a country, not a region. It has few Omani names, so this one stands for the
# whole Arab east, and keeps French spellings (Cherif) out of it.
ARAB_EAST = "OM"

# Most trusted first: a name of several words reports the last of these that it needed.
METHODS = ["ascii", "override", "lexicon", "dictionary", "rules", "icu", "fallback"]
SYLLABLE_JOINS = {"none": "", "hyphen": "-", "space": " "}
EAST_ASIAN = ("Han", "Kana", "Hangul")
LATIN_LOOKALIKES = "ABCEHIKMOPTXYaceiopxy"
LOOKALIKES = {"Cyrillic": "АВСЕНІКМОРТХУасеіорху", "Greek": "ΑΒϹΕΗΙΚΜΟΡΤΧΥαϲειορχυ"}
# Two Thai letters of one syllable: a vowel beside its consonant, a double r, or a silenced ending.
INSIDE_SYLLABLE = re.compile("[เ-ไ].|.[\u0e30-\u0e3a\u0e47-\u0e4e]|รร|.[ก-ฮ]{1,2}\u0e4c")

Row = dict[str, Any]


class Reference(NamedTuple):
    """The seeds and the user's choices, as plain values that can be sent to a worker."""

    routes: list[Row]
    rules: list[Row]
    lexicon: list[Row]
    country_aliases: list[Row]
    overrides: list[Row]
    chosen_schemes: dict[str, str | list[str]]


class Route(NamedTuple):
    """How one scheme spells one script: a row of mdm_name_routes."""

    scheme: str
    script: str
    default_for: str = ""
    telltale_letters: str = ""
    lexicons: str = ""
    lexicon_key: str = ""
    variant_key: str = ""
    reader: str = ""
    syllable_join: str = ""
    rule_sets: str = ""
    is_guess: bool = False


class Spelling(NamedTuple):
    text: str
    method: str
    needs_review: bool = False


class Reading(NamedTuple):
    """What a dictionary gives: Latin letters, or sounds that the scheme's rules still have to spell."""

    text: str
    needs_review: bool = False
    is_latin: bool = False


class Memo(dict[Any, Any]):
    """A dict that computes what it lacks, so that nothing is loaded before a name needs it."""

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: Any) -> Any:
        if len(self) >= CACHED_WORDS:
            self.clear()
        value = self[key] = self.compute(key)
        return value


def join_spellings(parts: list[Spelling], separator: str = "") -> Spelling:
    if len(parts) == 1:
        return parts[0]
    texts, methods, flags = zip(*parts, strict=True)
    return Spelling(separator.join(texts), max(methods, key=METHODS.index), any(flags))


def capitalize(text: str) -> str:
    """Raise the first letter of each word, and keep the capitals that a lexicon gave."""
    if " " not in text:
        return text[:1].upper() + text[1:]
    return " ".join([word[:1].upper() + word[1:] for word in text.split(" ")])


def can_cut(word: str, position: int) -> bool:
    return not INSIDE_SYLLABLE.match(word, position - 1)


class Scripts:
    """Cleans text and cuts it into runs of one script."""

    def __init__(self) -> None:
        import icu

        self.icu = icu
        self.of = Memo(self.script_of)
        self.visible = Memo(lambda code: None if self.is_invisible(chr(code)) else code)
        self.inner_apostrophe = re.compile("(?<=[Ѐ-ӿ])['’‘`](?=[Ѐ-ӿ])")
        self.geresh = re.compile("(?<=[א-ת])['’‘`]")
        self.gershayim = re.compile('(?<=[א-ת])["”](?=[א-ת])')

    def is_invisible(self, char: str) -> bool:
        ignorable = self.icu.Char.hasBinaryProperty(
            ord(char), self.icu.UProperty.DEFAULT_IGNORABLE_CODE_POINT
        )
        is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs") and not char.isspace()
        return ignorable or is_control or char == "\N{ARABIC TATWEEL}"

    def script_of(self, char: str) -> str | None:
        """The script's name; empty between words; None for a mark that belongs to the letter before."""
        if unicodedata.category(char)[0] not in "LM" and char not in "׳״":
            return ""
        name = self.icu.Script.getScript(ord(char)).getName()
        if name in ("Hiragana", "Katakana") or char in "々〆":
            return "Kana"
        return None if name in ("Common", "Inherited") else name

    def clean(self, text: str) -> str:
        if not text.isalpha():
            # NFKC would turn an acute accent typed as an apostrophe into a space.
            text = self.inner_apostrophe.sub("ʼ", text.replace("´", "'"))
            text = self.gershayim.sub("״", self.geresh.sub("׳", text))
            # Abd al-Rahman is one name, written with or without the space.
            text = text.replace("عبد ال", "عبدال")
        text = unicodedata.normalize("NFKC", text.translate(self.visible))
        return " ".join(text.replace("\N{KATAKANA MIDDLE DOT}", " ").split())

    def runs(self, text: str) -> list[tuple[str, str]]:
        scripts = set(map(self.of.__getitem__, text))
        if len(scripts) == 1:
            return [(scripts.pop() or "", text)]
        if "Latin" in scripts and not scripts.isdisjoint(LOOKALIKES):
            text = re.sub(r"\w+", lambda word: self.mend_lookalikes(word[0]), text)
        labels = [""]
        for char in text:
            script = self.of[char]
            if script == "Han" and "Kana" in scripts:
                script = "Kana"
            labels.append(labels[-1] if script is None else script)
        pairs = zip(labels[1:], text, strict=True)
        return [(script, "".join(c for _, c in run)) for script, run in groupby(pairs, lambda p: p[0])]

    def mend_lookalikes(self, word: str) -> str:
        """Put a word typed on two keyboards into the one script that can hold all its letters."""
        latin = {char for char in word if self.of[char] == "Latin"}
        for script, twins in LOOKALIKES.items():
            native = {char for char in word if self.of[char] == script}
            if not (latin and native):
                continue
            could_be_latin = native <= set(twins)
            if latin <= set(LATIN_LOOKALIKES) and not (could_be_latin and len(latin) > len(native)):
                return word.translate(str.maketrans(LATIN_LOOKALIKES, twins))
            if could_be_latin:
                return word.translate(str.maketrans(twins, LATIN_LOOKALIKES))
        return word


class Countries:
    """Finds the two-letter code of a code, a lookup code or an English name."""

    def __init__(self, aliases: list[Row]) -> None:
        import icu

        self.codes = {self.key(row["alias"]): row["country_code"] for row in aliases}
        for code in icu.Locale.getISOCountries():
            locale = icu.Locale("", code)
            for name in (code, locale.getISO3Country(), locale.getDisplayCountry(icu.Locale("en"))):
                self.codes[self.key(name)] = code
        self.code = Memo(self.find)

    @staticmethod
    def key(name: str) -> str:
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))

    def find(self, country: str | None) -> str:
        whole = self.codes.get(self.key(country or ""))
        if whole:
            return whole
        # Lookup codes wrap the country in other text, as in COUNTRY_RU or "RU - Russia".
        pieces = [piece.strip() for piece in re.split(r"[_/:|.()-]", country or "")]
        found = {self.codes[self.key(piece)] for piece in pieces if self.key(piece) in self.codes}
        return found.pop() if len(found) == 1 else ""


class Router:
    """Picks the route for a script: the country's, else the one its letters point to, else the default."""

    def __init__(self, reference: Reference, countries: Countries) -> None:
        rows = [{name: value for name, value in row.items() if value} for row in reference.routes]
        self.routes = sorted(Route(**row) for row in rows)
        self.by_country = {(r.script, code): r for r in self.routes for code in r.default_for.split()}
        self.telltales = defaultdict(list)
        for route in self.routes:
            if route.telltale_letters:
                self.telltales[route.script].append(route)
        if not isinstance(reference.chosen_schemes, dict):
            raise ValueError("mdm_name_schemes must be a mapping, as in {RU: ru_passport}.")
        for country, schemes in reference.chosen_schemes.items():
            # YAML reads an unquoted NO, for Norway, as false.
            name = "NO" if str(country).lower() == "false" else str(country)
            code = "*" if name == "default" else countries.code[name]
            if not code:
                raise ValueError(f"mdm_name_schemes: {name!r} is not a country. Use a code such as RU.")
            for scheme in [schemes] if isinstance(schemes, str) else schemes:
                self.choose(code, scheme)

    def choose(self, code: str, scheme: str) -> None:
        chosen = {(route.script, code): route for route in self.routes if route.scheme == scheme}
        if not chosen:
            known = ", ".join(sorted({route.scheme for route in self.routes}))
            raise ValueError(f"mdm_name_schemes: there is no scheme {scheme!r}. Choose from: {known}.")
        self.by_country.update(chosen)

    def route(self, script: str, code: str, text: str) -> Route:
        if (script, code) in self.by_country:
            return self.by_country[script, code]
        letters = set(text.lower())
        hinted = [r for r in self.telltales[script] if not letters.isdisjoint(r.telltale_letters)]
        if hinted:
            # On a tie the scheme with fewer telltales is the closer fit.
            return max(
                hinted, key=lambda r: (len(letters & set(r.telltale_letters)), -len(r.telltale_letters))
            )
        return self.by_country.get((script, "*")) or Route("icu", script)


class Dictionaries:
    """Readings that no rule can give. Each reader returns None for a word it does not know."""

    def __init__(self) -> None:
        self.arabic_names: Any = None
        self.sudachi: Any = None
        self.tokenizer: Any = None

    def arabic(self, word: str, route: Route, part: str) -> Reading | None:
        if self.arabic_names is None:
            import arabic_name_romanizer

            # Attested spellings only: the library's neural guesses vary with the processor.
            self.arabic_names = arabic_name_romanizer.Transliterator(
                auto_load_model=False, use_rules_fallback=False
            )
        country = route.default_for[:2].strip("*") or ARAB_EAST
        candidates = self.arabic_names.transliterate(word, top_k=2, country=country)
        if not candidates or candidates[0].source != "dictionary":
            return None
        best = candidates[0]
        # A match on a whole name comes without counts, and scores 1 when it is attested often.
        is_rare = any(unit.count < ATTESTED_OFTEN for unit in best.units) if best.units else best.score < 1
        return Reading(best.text, needs_review=is_rare, is_latin=True)

    def cantonese(self, word: str, route: Route, part: str) -> Reading | None:
        if len(word) > 1:
            return None
        import ToJyutping

        ((_, jyutping),) = ToJyutping.get_jyutping_list(word)
        return Reading(jyutping) if jyutping else None

    def japanese(self, word: str, route: Route, part: str) -> Reading | None:
        readings = self.japanese_readings(word, part)
        # A given name of one kanji has many more readings than the dictionary lists.
        is_sure = len(readings) == 1 and (part == "last" or len(word) > 1)
        readings = readings or self.japanese_readings(word, "")
        if len(readings) > 1:
            # The dictionary lists readings in no useful order, but its tokenizer prefers the common one.
            in_context = f"山田{word}さん" if part == "first" else f"{word}太郎さん"
            preferred = {token.reading_form() for token in self.tokenizer.tokenize(in_context)}
            readings.sort(key=lambda reading: reading not in preferred)
        return Reading(readings[0], needs_review=not is_sure) if readings else None

    def japanese_surname(self, word: str, route: Route, part: str) -> Reading | None:
        """Chinese surnames have one character, so a longer one that Japan knows is probably Japanese."""
        if part == "last" and len(word) > 1 and self.japanese_readings(word, part):
            return self.japanese(word, route, part)
        return None

    def load_japanese(self) -> None:
        if self.sudachi is None:
            import sudachipy

            self.sudachi = sudachipy.Dictionary()
            self.tokenizer = (getattr(self.sudachi, "tokenizer", None) or self.sudachi.create)()

    def japanese_readings(self, word: str, part: str) -> list[str]:
        self.load_japanese()
        kinds = {"first": ["名"], "last": ["姓"]}.get(part, ["姓", "名", "一般"])
        entries = [(entry.part_of_speech(), entry.reading_form()) for entry in self.sudachi.lookup(word)]
        found = [reading for kind in kinds for tags, reading in entries if tags[2:4] == ("人名", kind)]
        return list(dict.fromkeys(found))

    def japanese_pieces(self, word: str) -> list[str]:
        self.load_japanese()
        chunks = [word[start : start + 1000] for start in range(0, len(word), 1000)]  # Sudachi's input limit
        tokens = [token for chunk in chunks for token in self.tokenizer.tokenize(chunk)]
        return [token.reading_form() or token.surface() for token in tokens]


class Speller:
    """Spells one word by one route: lexicon, dictionary, rules, and plain ICU for what is left."""

    def __init__(self, reference: Reference) -> None:
        import icu

        self.icu = icu
        self.passes = defaultdict(list)
        for row in sorted(reference.rules, key=lambda row: row["step"]):
            self.passes[row["rule_set"]].append(row["rules"])
        self.entries = defaultdict(list)
        for row in reference.lexicon:
            self.entries[row["lexicon"]].append((row["native"], row["name_part"] or "", row["latin"]))
        self.dictionaries = Dictionaries()
        self.transforms = Memo(self.build_transform)
        self.lexicons = Memo(self.build_lexicon)
        self.words = Memo(lambda key: self.spell(*key))

    def build_transform(self, rule_sets: str) -> Callable[[str], str]:
        if not rule_sets:
            return str
        rules = " ::Null; ".join(rules for name in rule_sets.split() for rules in self.passes[name])
        return self.icu.Transliterator.createFromRules(rule_sets, rules).transliterate

    def build_lexicon(self, route: Route) -> dict[str, dict[str, str]]:
        key = self.transforms[route.lexicon_key]
        lexicon: dict[str, dict[str, str]] = defaultdict(dict)
        for name in route.lexicons.split():
            for native, part, latin in sorted(self.entries[name]):
                lexicon[key(native.lower())].setdefault(part, latin)
        return dict(lexicon)

    def look_up(self, key: str, route: Route, part: str) -> str | None:
        spellings = self.lexicons[route].get(key)
        if not spellings:
            return None
        return spellings.get(part or "last") or spellings.get("") or (None if part else spellings["first"])

    def spell(self, word: str, route: Route, part: str) -> Spelling:
        if route.scheme == "icu":
            return self.plain(word)
        if route.script == "Kana" and all("ぁ" <= char <= "ヿ" for char in word):
            return self.by_rules(word, route)
        key = self.transforms[route.lexicon_key](word)
        if latin := self.look_up(key, route, part):
            return Spelling(latin, "lexicon")
        if route.variant_key and (latin := self.by_variant(key, route, part)):
            return Spelling(latin, "lexicon", True)
        if route.reader and (spelling := self.by_dictionary(word, key, route, part)):
            return spelling
        if route.syllable_join and len(word) > 1:
            return self.by_syllables(word, route, part)
        is_japanese = route.reader == "japanese"
        # Japanese affixes build given names only.
        if route.is_guess and (part == "first" or not is_japanese):
            compound = self.by_affixes(key, route, part)
            if compound:
                return compound
        if is_japanese:
            return self.by_tokens(key, route, part)
        spelling = self.by_rules(word, route)
        return spelling._replace(needs_review=True) if route.is_guess else spelling

    def by_variant(self, key: str, route: Route, part: str) -> str | None:
        """Look the word up again by a looser key, under which two different names may meet."""
        loose = route._replace(lexicon_key=f"{route.lexicon_key} {route.variant_key}")
        return self.look_up(self.transforms[route.variant_key](key), loose, part)

    def by_dictionary(self, word: str, key: str, route: Route, part: str) -> Spelling | None:
        read = getattr(self.dictionaries, route.reader)
        reading = read(word, route, part) if len(word) <= LONGEST_NAME else None
        # The Arabic dictionary evens out variant letters itself, and a miss in it is slow.
        if not reading and key != word and route.reader != "arabic" and len(key) <= LONGEST_NAME:
            reading = read(key, route, part)
        if not reading:
            return None
        if reading.needs_review and route.reader == "japanese" and part == "first":
            # Of several readings, prefer the one that the kanji usually have in given names.
            usual = self.by_affixes(key, route, part)
            listed = [
                self.by_rules(kana, route).text for kana in self.dictionaries.japanese_readings(key, part)
            ]
            if usual and usual.text.lower() in listed:
                return Spelling(usual.text, "dictionary", True)
        text, method, needs_review = self.by_rules(
            reading.text, route._replace(rule_sets="") if reading.is_latin else route, "dictionary"
        )
        return Spelling(text, method, needs_review or reading.needs_review)

    def by_rules(self, word: str, route: Route, method: str = "rules") -> Spelling:
        text = self.transforms[route.rule_sets](word)
        if not text.isascii():
            text = self.transforms["ascii"](text)
        return Spelling(text, method) if text.isascii() else self.plain(text)

    def by_syllables(self, word: str, route: Route, part: str) -> Spelling:
        """Chinese and Korean: a syllable a character, and the surname first when the name is whole."""
        if len(word) > 4:
            phrase = join_spellings([self.words[char, route, "first"] for char in word], " ")
            return phrase._replace(needs_review=True)
        if part == "first" or (part == "last" and len(word) == 2):
            syllables = [self.words[char, route, "first"] for char in word]
            name = join_spellings(syllables, SYLLABLE_JOINS[route.syllable_join])
            # A longer given name is a foreign one spelled by its sound, or a whole name in the wrong field.
            return name._replace(needs_review=True) if len(word) > 2 else name
        cut = (
            2
            if len(word) > 2 and self.look_up(self.transforms[route.lexicon_key](word[:2]), route, "last")
            else 1
        )
        return join_spellings(
            [self.words[word[:cut], route, "last"], self.words[word[cut:], route, "first"]], " "
        )

    def by_affixes(self, key: str, route: Route, part: str) -> Spelling | None:
        """Spell a known beginning or ending from the lexicon, as in Abdul-, Gold- or -berg."""
        splits = list(self.affix_splits(key, route, part))
        if not splits:
            return None
        # The longest affix wins, unless a shorter one leaves a stem that the lexicon knows.
        prefix, rest, known, suffix = next((split for split in splits if split[2]), splits[0])
        if not known and len(suffix) == 1 and route.script not in EAST_ASIAN:
            # A lone vowel is too little to go on, and changes the vowels before it.
            return None
        stem = Spelling(known, "lexicon") if known else self.words[rest, route, part]
        text = stem.text
        if route.reader == "japanese" and len(rest) == 1 and not known:
            # Hiroshi, Shigeru and Akira are Hiro, Shige and Aki inside a longer name.
            text = re.sub("(?<=...)(shi|ru|mu|ra)$", "", text)
        if prefix:
            text = prefix + (capitalize(text) if prefix.endswith("-") else text.lower())
        is_sure = stem.method == "lexicon" and not stem.needs_review and route.script not in EAST_ASIAN
        return Spelling(text + suffix, stem.method, not is_sure)

    def affix_splits(self, key: str, route: Route, part: str) -> Iterator[tuple[str, str, str | None, str]]:
        """Each way to cut off one affix: its prefix, the rest, the rest's known spelling, its suffix."""
        lexicon = self.lexicons[route]
        shortest_stem = 1 if route.script in EAST_ASIAN else 2
        for size in range(len(key) - shortest_stem if len(key) <= LONGEST_NAME else 0, 0, -1):
            start, end = key[:size] + "-", "-" + key[-size:]
            if start in lexicon and can_cut(key, size) and (prefix := self.look_up(start, route, part)):
                rest = key[size:]
                yield (
                    prefix,
                    rest,
                    self.look_up("-" + rest, route, part) or self.look_up(rest, route, part),
                    "",
                )
            if (
                end in lexicon
                and can_cut(key, len(key) - size)
                and (suffix := self.look_up(end, route, part))
            ):
                rest = key[:-size]
                yield (
                    "",
                    rest,
                    self.look_up(rest + "-", route, part) or self.look_up(rest, route, part),
                    suffix,
                )

    def by_tokens(self, word: str, route: Route, part: str) -> Spelling:
        pieces = self.dictionaries.japanese_pieces(word)
        spellings = [self.by_rules(reading, route, "dictionary") for reading in pieces]
        return join_spellings(spellings, " " if not part or len(word) > 3 else "")._replace(needs_review=True)

    def plain(self, text: str) -> Spelling:
        """The last resort. A letter that nothing can spell becomes a question mark."""
        text = self.transforms["plain ascii"](text)
        if text.isascii():
            return Spelling(text, "icu", True)
        from anyascii import anyascii

        def spell_char(char: str) -> str:
            kind = unicodedata.category(char)
            if char.isascii() or kind[0] in "MN":
                return anyascii(char)
            return (anyascii(char).lower() or "?") if kind[0] == "L" or kind in ("Cn", "Co") else ""

        return Spelling("".join(map(spell_char, text)), "fallback", True)

    def between_words(self, text: str) -> Spelling:
        text = text if text.isascii() else self.transforms["ascii"](text)
        return Spelling(text, "ascii") if text.isascii() else self.plain(text)


class Transliterator:
    """Turns (text, country, part) into its Latin text, method, scheme, review flag and ICU version."""

    def __init__(self, reference: Reference) -> None:
        self.scripts = Scripts()
        self.countries = Countries(reference.country_aliases)
        self.router = Router(reference, self.countries)
        self.speller = Speller(reference)
        self.icu_version: str = self.speller.icu.ICU_VERSION
        self.overrides: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)
        for row in sorted(reference.overrides, key=lambda row: row["latin_text"]):
            self.add_override(row)

    def add_override(self, row: Row) -> None:
        code, part = self.countries.code[row["country"]], row["name_part"] or ""
        if (row["country"] and not code) or part not in ("", "first", "last"):
            raise ValueError(
                f"mdm_name_overrides: the row for {row['name_text']!r} has country {row['country']!r} and "
                f"name_part {part!r}. Give a country's code or English name, and first or last; "
                "or leave them empty."
            )
        latin = self.speller.between_words(row["latin_text"].strip()).text
        self.overrides[self.scripts.clean(row["name_text"]).casefold()].setdefault((code, part), latin)

    def override(self, text: str, code: str, part: str) -> str | None:
        spellings = self.overrides.get(text.casefold()) if self.overrides else None
        if not spellings:
            return None
        scopes = [(code, part), (code, ""), ("", part), ("", "")]
        return next((spellings[scope] for scope in scopes if scope in spellings), None)

    def __call__(self, text: str, country: str | None, part: str | None) -> tuple[str, str, str, bool, str]:
        spelling, scheme = self.spell(self.scripts.clean(text), self.countries.code[country], part or "")
        latin = " ".join(spelling.text.split())
        return latin, spelling.method, scheme, spelling.needs_review or not latin, self.icu_version

    def spell(self, text: str, code: str, part: str) -> tuple[Spelling, str]:
        if latin := self.override(text, code, part):
            return Spelling(latin, "override"), ""
        if text.isascii():
            return Spelling(text, "ascii"), ""
        runs = self.scripts.runs(text)
        is_mixed_case = not (text.islower() or text.isupper())
        if len(runs) == 1 and runs[0][0] and not runs[0][1].isascii():
            # Most names are one word.
            script, word = runs[0]
            route = self.router.route(script, code, text)
            return self.spell_word(word, route, code, part, is_mixed_case), route.scheme
        # East Asian names written with a space put the surname first.
        is_spaced_name = not part and len(runs) == 3 and runs[0][0] in EAST_ASIAN and runs[2][0] in EAST_ASIAN
        spellings, scheme = [], ""
        for position, (script, word) in enumerate(runs):
            if not script:
                spellings.append(self.speller.between_words(word))
                continue
            route = self.router.route(script, code, text)
            if not scheme and not word.isascii():
                scheme = route.scheme
            word_part = ("first" if position else "last") if is_spaced_name else part
            spelling = self.spell_word(word, route, code, word_part, is_mixed_case)
            if position and runs[position - 1][0]:
                # Two scripts in one word: a typing slip, unless one of them never uses spaces.
                is_two_words = script in EAST_ASIAN or runs[position - 1][0] in EAST_ASIAN
                joined = " " + spelling.text if is_two_words else spelling.text.lower()
                spelling = Spelling(joined, spelling.method, spelling.needs_review or not is_two_words)
            spellings.append(spelling)
        return join_spellings(spellings), scheme

    def spell_word(self, word: str, route: Route, code: str, part: str, is_mixed_case: bool) -> Spelling:
        if latin := self.override(word, code, part):
            return Spelling(latin, "override")
        if route.script == "Latin":
            text, method, needs_review = self.speller.words[word, route, part]
            if not is_mixed_case or (word.isupper() and not word.isascii()):
                text = text.title()
        else:
            text, method, needs_review = self.speller.words[word.lower(), route, part]
            # A lower-case word among capitalised ones is a particle, such as ogly.
            text = text.lower() if is_mixed_case and word.islower() else capitalize(text)
        if not any(map(str.isalpha, text)):
            return Spelling(text or "?", method, True)
        if route.script in ("Han", "Kana") and ("Han", code) not in self.router.by_country:
            # The same character is read differently in each country that uses it.
            needs_review = needs_review or any(self.scripts.of[char] == "Han" for char in word)
        return Spelling(text, method, needs_review)


def edition_of(reference: Reference) -> str:
    """A fingerprint of all that a spelling depends on, bar the name and this file."""
    import icu

    libraries = [
        found for name in LIBRARIES.values() for found in importlib.metadata.distributions(name=name)
    ]
    versions = [icu.ICU_VERSION, unicodedata.unidata_version, *(library.version for library in libraries)]
    tables = [sorted(map(repr, table)) if isinstance(table, list) else table for table in reference]
    return hashlib.sha256(repr([versions, tables]).encode()).hexdigest()[:12]


def row_speller(reference: Reference, edition: str) -> Callable[..., tuple[Any, ...]]:
    """From INPUT_COLUMNS to RESULT_COLUMNS. The last run's result stands if it is of this edition."""
    transliterate = Transliterator(reference)

    def spell_row(text: str, country: str, part: str, code_hash: str, *last: Any) -> tuple[Any, ...]:
        current = code_hash + edition
        return last if last[-1] == current else (*transliterate(text, country, part), current)

    return spell_row


def require_libraries() -> None:
    missing = [package for module, package in LIBRARIES.items() if importlib.util.find_spec(module) is None]
    if missing:
        raise ImportError(
            f"Names in Latin letters need the Python libraries {', '.join(missing)}. "
            f"Run: pip install {' '.join(LIBRARIES.values())} "
            "(on a warehouse, list them in the var mdm_name_packages). "
            "To build without names, set the var mdm_names_enabled to false."
        )


def engine_of(table: Any) -> str:
    return type(table).__module__.split(".")[0].lstrip("_")


def collect(table: Any) -> list[Row]:
    """Fetch a small table from any of the engines."""
    columns = [column.lower() for column in table.columns]
    rows = table.fetchall() if engine_of(table) == "duckdb" else table.collect()
    return [dict(zip(columns, row, strict=True)) for row in rows]


def on_duckdb(names: Any, reference: Reference, edition: str, session: Any) -> Any:
    spell_row, batches = row_speller(reference, edition), []
    inputs = session.execute(names.select(*INPUT_COLUMNS).sql_query())
    while rows := inputs.fetchmany(BATCH_ROWS):
        batches.append(json.dumps([row[:3] + spell_row(*row) for row in rows], ensure_ascii=False))
    # JSON is the quickest way back for Python's values: an Arrow table would first import pandas.
    cells = [f"cast(cells[{n}] as {kind}) as {column}" for n, (column, kind) in enumerate(COLUMNS.items(), 1)]
    spelled = (
        """select unnest(from_json(batch, '[["string"]]')) from unnest(cast(? as string[])) as sent (batch)"""
    )
    return session.sql(f"select {', '.join(cells)} from ({spelled}) as spelled (cells)", params=[batches])


def on_spark(names: Any, reference: Reference, edition: str) -> Any:
    def spell_partition(batches: Iterable[Any]) -> Iterator[Any]:
        import pandas

        spell_row = row_speller(reference, edition)
        for batch in batches:
            rows = [row[:3] + spell_row(*row) for row in batch.itertuples(index=False, name=None)]
            yield pandas.DataFrame(rows, columns=list(COLUMNS))

    schema = ", ".join(f"{column} {kind}" for column, kind in COLUMNS.items())
    return names.select(*INPUT_COLUMNS).mapInPandas(spell_partition, schema)


def on_snowpark(names: Any, reference: Reference, edition: str, session: Any, packages: list[Any]) -> Any:
    import cloudpickle
    from snowflake.snowpark import functions, types

    # The procedure can import this module but a UDF cannot, so its code has to travel in the pickle.
    if __name__ in sys.modules:
        cloudpickle.register_pickle_by_value(sys.modules[__name__])

    # ICU objects cannot be pickled, so each worker builds its own on its first batch.
    per_worker: list[Callable[..., tuple[Any, ...]]] = []

    def spell_batch(
        batch: types.PandasDataFrame[str, str, str, str, str, str, str, bool, str, str],
    ) -> types.PandasSeries[str]:
        import pandas

        if not per_worker:
            per_worker.append(row_speller(reference, edition))
        rows = batch.itertuples(index=False, name=None)
        # A UDF returns one value. No result holds a tab.
        return pandas.Series(["\t".join(map(str, per_worker[0](*row))) for row in rows])

    spell = functions.pandas_udf(spell_batch, packages=packages, session=session)
    spelled = names.select(*KEY_COLUMNS, spell(*INPUT_COLUMNS).alias("result"))
    results = []
    for position, (column, kind) in enumerate(RESULT_COLUMNS.items(), start=1):
        text = functions.call_function("split_part", functions.col("result"), "\t", position)
        results.append(text.cast(kind).alias(column))
    return spelled.select(*KEY_COLUMNS, *results)


def model(dbt: Any, session: Any) -> Any:
    dbt.config(materialized="table")
    require_libraries()
    names = dbt.ref("int_mdm__name_inputs")
    reference = Reference(
        routes=collect(dbt.ref("mdm_name_routes")),
        rules=collect(dbt.ref("mdm_name_rules")),
        lexicon=collect(dbt.ref("mdm_name_lexicon")),
        country_aliases=collect(dbt.ref("mdm_country_aliases")),
        overrides=collect(dbt.ref("int_mdm__name_overrides")),
        chosen_schemes=dbt.config.meta_get("schemes", {}),
    )
    # A mistake in the user's settings should fail here, not in a worker's log.
    Transliterator(reference)

    engine, edition = engine_of(names), edition_of(reference)
    if engine == "pyspark":
        latin_names = on_spark(names, reference, edition)
    elif engine == "snowflake":
        latin_names = on_snowpark(names, reference, edition, session, dbt.config.get("packages"))
    else:
        latin_names = on_duckdb(names, reference, edition, session)
    return latin_names
