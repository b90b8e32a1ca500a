"""What the engine makes of names, on the package's own seeds."""

import unicodedata

import pytest

from benchmarks.names_engine import load_transliterator, read_seed


def cases(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


SURE = """
    Щукин | RU | last | Shchukin
    Ольга | RU | first | Olga
    Яшин | RU | last | Yashin
    Олег | UA | first | Oleh
    Олег | RU | first | Oleg
    Ерохин | RU | last | Erokhin
    Ермолай | RU | first | Ermolai
    Ерлан | KZ | first | Yerlan
    Абай | KZ | first | Abay
    Cмирнов | RU | last | Smirnov
    Jоhn | US | first | John
    ИВАНОВ-ПЕТРОВ | RU | last | Ivanov-Petrov
    Алиев Ильхам оглы | RU | | Aliev Ilkham ogly
    Мар'яна | UA | first | Mariana
    Әлия | KZ | first | Aliya
    Әлия | | first | Aliya
    Ђорђе | | first | Djordje
    Сяргей | BY | first | Siarhei
    Щерев | BG | last | Shterev
    ΠΑΠΑΔΟΠΟΥΛΟΣ | GR | last | Papadopoulos
    Ευθύμιος | GR | first | Efthymios
    Ταΰγετος | GR | last | Taygetos
    山田 | JP | last | Yamada
    佐々木 | JP | last | Sasaki
    勅使河原 | JP | last | Teshigawara
    髙橋 | JP | last | Takahashi
    山田 太郎 | JP | | Yamada Taro
    惠梨奈 | JP | first | Erina
    いのうえ | | last | Inoue
    ジョン・スミス | JP | | Jon Sumisu
    曾 | CN | last | Zeng
    干 | CN | last | Gan
    乾 | CN | last | Qian
    尉遲 | TW | last | Yu-chih
    欧阳修 | CN | | Ouyang Xiu
    小明 | CN | first | Xiaoming
    陳 | HK | last | Chan
    學友 | HK | first | Hok Yau
    陳 | TW | last | Chen
    許志雄 | TW | | Hsu Chih-hsiung
    김 | KR | last | Kim
    박지성 | KR | | Park Ji-sung
    제임스 | KR | first | James
    조지훈 | KR | | Cho Ji-hoon
    Майкъл | BG | first | Michael
    شكيب | SA | first | Shakeeb
    شكيب | DZ | first | Chakib
    محمد | EG | first | Mohamed
    مُحَمَّد | EG | first | Mohamed
    عبد الرحمن | EG | first | Abdelrahman
    حسین‌زاده | IR | last | Hosseinzadeh
    כהן | IL | last | Cohen
    גולדברג | IL | last | Goldberg
    राहुल शर्मा | IN | | Rahul Sharma
    गाङ्गुली | IN | last | Ganguly
    क़ुरैशी | IN | last | Qureshi
    फ़ारूक़ | IN | first | Farooq
    সুভাষ | IN | first | Subhash
    ਹਰਪ੍ਰੀਤ | IN | first | Harpreet
    കൃഷ്ണൻ | IN | last | Krishnan
    สมชาย | TH | first | Somchai
    ბერიძე | GE | last | Beridze
    Գրիգորյան | AM | last | Grigoryan
    Müller | DE | last | Mueller
    MÜLLER | DE | last | Mueller
    Müller | US | last | Muller
    van der Møller-McDonald | DK | last | van der Moeller-McDonald
    O’NÉILL | IE | last | O'Neill
    O'Brien-Smith | RU | last | O'Brien-Smith
    McDonald | | last | McDonald
"""

GUESSES = """
    山田 | | last | Yamada
    王 | US | last | Wang
    山田太郎 | JP | | Yamada Taro
    كتبنش | SA | last | Katbanash
    ברדלסקי | IL | last | Bardelsky
    פינקלשטין | IL | last | Finkelstein
    טרמברט | IL | last | Tarmbert
    שמשואל | IL | last | Shamshuel
    זורני | IL | last | Zorni
    יהוצדק | IL | first | Yehotzdak
    מליאור | IL | first | Malior
    מסאיל | IL | last | Masail
    שפיצל | IL | last | Shpitzel
    ישמח | IL | last | Yishmach
    גרנדסטרם | IL | last | Garnadstram
    بعيل | SA | last | Bail
    شعوب | SA | last | Shaoub
    يونف | SA | last | Younif
    زهرياب | SA | last | Zahriyab
    زيلب | SA | last | Zailab
    عابك | SA | last | Abik
    مكتشل | SA | last | Muktashil
    كوشل | SA | last | Kawshal
    하이디 | KR | first | Ha-i-di
    洪太 | JP | first | Hirota
    นรินทร์ | TH | first | Narin
    มนตรา | TH | first | Montra
    ธนาธิป | TH | first | Thanathip
    วรรณิศา | TH | first | Wannisa
    สุวิทย์ | TH | first | Suwit
    ลักษณ์ | TH | first | Lak
    ญาติ | TH | last | Yat
    เสริม | TH | first | Soem
    จงกล | TH | first | Chongkon
    นพดล | TH | first | Naphadon
    ภูมิ | TH | first | Phum
    ไพโรจน์ | TH | first | Phairot
    ສົມ | LA | first | Som
    Ѣдин | RU | last | Edin
    አበበ | ET | first | Ababa
    An\ue000a | | first | An?a
    Johnя | | first | Johnya
    Ann😀 | | first | Ann
    Ann \U00030000 | | first | Ann ?
    ь | RU | last | ?
"""


@pytest.mark.parametrize(("text", "country", "part", "latin"), cases(SURE))
def test_customary_spelling(transliterate, text, country, part, latin):
    spelled, _, _, needs_review, _ = transliterate(text, country, part)
    assert (spelled, needs_review) == (latin, False)


@pytest.mark.parametrize(("text", "country", "part", "latin"), cases(GUESSES))
def test_a_guess_needs_review(transliterate, text, country, part, latin):
    spelled, _, _, needs_review, _ = transliterate(text, country, part)
    assert (spelled, needs_review) == (latin, True)


def test_an_arabic_name_attested_once_as_a_whole_needs_review(transliterate):
    _, method, _, needs_review, _ = transliterate("الشريف", "SA", "last")
    assert (method, needs_review) == ("dictionary", True)


@pytest.mark.parametrize(
    ("text", "country", "method", "scheme"),
    [
        ("김", "KR", "lexicon", "ko"),
        ("勅使河原", "JP", "dictionary", "ja"),
        ("بوتفليقة", "DZ", "dictionary", "ar_maghreb"),
        ("Щукин", "RU", "rules", "ru"),
        ("አበበ", "ET", "icu", "icu"),
        ("ສົມ", "LA", "fallback", "icu"),
    ],
)
def test_method_and_scheme_are_recorded(transliterate, text, country, method, scheme):
    assert transliterate(text, country, "last")[1:3] == (method, scheme)


@pytest.mark.parametrize(
    ("untidy", "clean", "country"),
    [
        (unicodedata.normalize("NFD", "Müller"), "Müller", "DE"),
        (unicodedata.normalize("NFD", "Андрей"), "Андрей", "RU"),
        (unicodedata.normalize("NFD", "김"), "김", "KR"),
        ("ﾔﾏﾀﾞ", "ヤマダ", "JP"),
        ("\ufeffЩу\u200bкин\u200e\u00a0", "Щукин", "RU"),
        ("McDon\u200bald", "McDonald", "US"),
        ("辻\U000e0100", "辻", "JP"),
        ("محـــمد", "محمد", "EG"),
    ],
)
def test_untidy_text_is_spelled_like_clean_text(transliterate, untidy, clean, country):
    assert transliterate(untidy, country, "last") == transliterate(clean, country, "last")


@pytest.mark.parametrize("country", ["UA", "ua", "UKR", " Ukraine ", "COUNTRY_UA", "UA - Ukraine"])
def test_a_country_is_a_code_or_a_name(transliterate, country):
    assert transliterate("Олег", country, "first")[0] == "Oleh"


@pytest.mark.parametrize("country", [None, "", "Atlantis", "UA/BG"])
def test_an_unknown_country_gets_the_default(transliterate, country):
    assert transliterate("Олег", country, "first")[0] == "Oleg"


@pytest.mark.parametrize("country", ["Hong Kong", "Hong Kong SAR China", "HKG"])
def test_hong_kong_is_not_read_as_china(transliterate, country):
    assert transliterate("陳", country, "last")[0] == "Chan"


@pytest.mark.parametrize(
    ("choice", "text", "country", "latin"),
    [
        ({"RU": "ru_passport"}, "Юрий", "RU", "Iurii"),
        ({"RU": "ru_passport"}, "Юрий", "US", "Yuri"),
        ({"default": "ru_passport"}, "Юрий", "US", "Iurii"),
        ({"Russia": ["ru_passport", "latin_passport"]}, "Jürgen", "RU", "Juergen"),
        ({False: "latin"}, "Søren", "NO", "Soren"),
        ({"KR": "ko_revised"}, "영희", "KR", "Yeonghui"),
        ({"JP": "ja_passport"}, "ジュンペイ", "JP", "Jumpei"),
        ({"CN": "zh_passport"}, "绿", "CN", "Lyu"),
        ({"TW": "zh"}, "志雄", "TW", "Zhixiong"),
        ({"GR": "el_passport"}, "Ντίνος", "GR", "Ntinos"),
    ],
)
def test_a_scheme_can_be_chosen(choice, text, country, latin):
    assert load_transliterator(chosen_schemes=choice)(text, country, "first")[0] == latin


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"RU": "gost"}, "no scheme 'gost'.*ru_passport"),
        ({"Rusia": "ru"}, "'Rusia' is not"),
        ("ru_passport", "must be a mapping"),
    ],
)
def test_a_wrong_choice_is_named(choice, message):
    with pytest.raises(ValueError, match=message):
        load_transliterator(chosen_schemes=choice)


def override(name_text, latin_text, country=None, name_part=None):
    return {"name_text": name_text, "latin_text": latin_text, "country": country, "name_part": name_part}


def test_the_narrowest_override_wins():
    transliterate = load_transliterator(
        overrides=[
            override("юрий", "Jurij"),
            override("Юрий", "Youri", "France"),
            override("Юрий", "deYouri", "FR", "last"),
        ]
    )
    assert transliterate("ЮРИЙ", "RU", "first")[:2] == ("Jurij", "override")
    assert transliterate("Юрий", "FR", "first")[0] == "Youri"
    assert transliterate("Юрий", "FRA", "last")[0] == "deYouri"
    assert transliterate("Юрий Щукин", "RU", "")[0] == "Jurij Shchukin"


def test_an_override_for_an_unknown_country_is_named():
    with pytest.raises(ValueError, match="'Юрий' has country 'Frnace'"):
        load_transliterator(overrides=[override("Юрий", "Youri", "Frnace")])


def test_routes_name_every_rule_set_and_lexicon_and_no_others():
    routes = read_seed("mdm_name_routes")

    def named(*columns):
        return {name for route in routes for column in columns for name in (route[column] or "").split()}

    rule_sets = {row["rule_set"] for row in read_seed("mdm_name_rules")}
    assert named("rule_sets", "lexicon_key", "variant_key") | {"ascii", "plain"} == rule_sets
    assert named("lexicons") == {row["lexicon"] for row in read_seed("mdm_name_lexicon")}


def test_a_country_has_one_default_for_a_script():
    routes = read_seed("mdm_name_routes")
    defaults = [(route["script"], code) for route in routes for code in (route["default_for"] or "").split()]
    assert len(defaults) == len(set(defaults))


@pytest.mark.parametrize(
    "seed", ["mdm_name_routes", "mdm_name_rules", "mdm_name_lexicon", "mdm_country_aliases"]
)
def test_seeds_hold_nothing_that_an_adapter_would_mangle(seed):
    cells = [str(cell) for row in read_seed(seed) for cell in row.values()]
    assert [cell for cell in cells if "'" in cell or "\\" in cell or cell.lower() == "null"] == []
