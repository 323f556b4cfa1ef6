"""The PDFs, measured by a library that had no part in making them."""

import re
from collections import Counter
from urllib.parse import urlsplit

import pymupdf
import pytest
from fontTools.ttLib import TTCollection, TTFont
from hooks.downloads.chinese_font import save_chinese_font
from noto_cjk_sans_otc import FONT_PATH

from .sample import CHAPTERS, LANGUAGES

pytestmark = pytest.mark.browser

MM = 72 / 25.4
TEXT_AREA = pymupdf.Rect(20 * MM, 24 * MM, 190 * MM, 275 * MM)
HAN = re.compile(r"[\u4e00-\u9fff]")


def squeezed(text):
    return re.sub(r"\s", "", text).replace("’", "'")


def links(sheet):
    """A link at the top or the foot of a sheet leaves a sliver on its neighbor."""
    return [link for link in sheet.get_links() if link["from"].height > 5]


def label(sheet, link):
    return squeezed(sheet.get_text(clip=link["from"] + (0, 3, 0, -3)))


class Book:
    def __init__(self, built, language):
        self.built, self.language, self.home = built, language, LANGUAGES[language]
        self.pdf = pymupdf.open(built.site / f"downloads/online-learning-executed-{language}.pdf")
        self.texts = [squeezed(sheet.get_text(clip=TEXT_AREA)) for sheet in self.pdf]
        self.text = "".join(self.texts)

    def sheet_of(self, words):
        [number] = (n for n, text in enumerate(self.texts) if squeezed(words) in text)
        return number

    def follow(self, number, words):
        """The sheet that the link with these words leads to."""
        sheet = self.pdf[number]
        return next(k["page"] for k in links(sheet) if words in sheet.get_textbox(k["from"]))

    def size_of(self, keyword):
        """In points. Chromium shrinks the whole book if anything is wider than the sheet."""
        return next(
            round(span["size"], 1)
            for sheet in self.pdf
            for block in sheet.get_text("dict")["blocks"]
            for line in block.get("lines", [])
            for span in line["spans"]
            if span["text"] == keyword
        )

    def overhanging(self):
        """The words that cross a side margin by more than the empty half of a Chinese comma."""
        return [
            (sheet.number + 1, word)
            for sheet in self.pdf
            for left, _, right, _, word, *_ in sheet.get_text("words")
            if left < TEXT_AREA.x0 - 6 or right > TEXT_AREA.x1 + 6
        ]


@pytest.fixture(scope="module", params=LANGUAGES)
def real(published, request):
    return Book(published, request.param)


@pytest.fixture(scope="module")
def small(sample):
    return Book(sample, "en")


@pytest.fixture(scope="module")
def pages(real):
    return [real.built.html(real.home + name).article for name in CHAPTERS]


def test_a4_sheets_are_numbered_after_the_title_page(real):
    assert squeezed(real.pdf.metadata["title"]) in real.texts[0]
    assert bool(HAN.search(real.pdf.metadata["title"])) == (real.language == "zh")
    foot = pymupdf.Rect(0, 278 * MM, 210 * MM, 297 * MM)
    numbers = [sheet.get_text(clip=foot).strip() for sheet in real.pdf]
    assert numbers == ["", *map(str, range(2, len(real.pdf) + 1))]
    assert {(round(s.rect.width / MM), round(s.rect.height / MM)) for s in real.pdf} == {(210, 297)}


def test_the_contents_and_the_bookmarks_lead_to_each_heading(real, pages):
    bookmarks = real.pdf.get_toc()
    rows = [
        (label(sheet, link), link["page"] + 1)
        for sheet in real.pdf.pages(1, bookmarks[0][2] - 1)
        for link in links(sheet)
    ]
    assert rows == [(f"{squeezed(title)}{number}", number) for _, title, number in bookmarks]
    for (level, title, number), after in zip(bookmarks, [*bookmarks[1:], [0]], strict=True):
        is_part = (level == 1 or "API" in title) and after[0] > level and after[2] == number
        assert is_part or squeezed(title) in real.texts[number - 1]
    titles = "".join(squeezed(title) for _, title, _ in bookmarks)
    for heading in (heading for page in pages for heading in page.select("h1, h2")):
        assert squeezed(heading.text).removesuffix("¶") in titles


def test_links_stay_in_the_book_or_go_to_the_web(real):
    for link in (link for sheet in real.pdf for link in sheet.get_links()):
        if "uri" in link or "file" in link:
            url = urlsplit(link.get("uri", ""))
            assert url.scheme in ("http", "https"), link
            assert url.hostname not in ("localhost", "127.0.0.1", "::1"), link
        else:
            assert 0 < link["page"] < len(real.pdf), link


def test_nothing_crosses_a_margin(real):
    assert real.overhanging() == []


def test_every_listing_is_whole_and_at_full_size(real, pages):
    for page in pages:
        hidden = page.select("[data-code=hidden] > .example-code pre")
        for listing in page.select("pre"):
            lines = [] if listing in hidden else listing.text.splitlines()
            assert [line for line in lines if squeezed(line) not in real.text] == []
    assert real.size_of("import") == 7.6


def test_no_figure_is_a_bitmap(real):
    assert [sheet.number + 1 for sheet in real.pdf if sheet.get_image_info()] == []


def test_a_heat_map_and_a_cloud_are_drawn_with_shapes(small):
    assert not any(sheet.get_image_info() for sheet in small.pdf)
    fills = Counter(shape["fill"] for shape in small.pdf[small.sheet_of("Facts.")].get_drawings())
    assert len(fills) > 50  # the shades of the heat map
    assert max(fills.values()) > 700  # the dots


def test_fonts_are_embedded_and_have_every_character(real, pages):
    fonts = {font[1:4] for sheet in real.pdf for font in sheet.get_fonts()}
    assert all(file != "n/a" or kind == "Type3" for file, kind, _ in fonts)
    assert any("KaTeX_Math" in name for *_, name in fonts)
    assert not re.findall(".{0,9}[\0\ufffd\u2e80-\u2fdf]", real.text)
    if real.language == "zh":
        assert any("NotoSansCJKsc" in name for *_, name in fonts)
        printed = (p.text for page in pages for p in page.select("p:not(.notebook-link), svg"))
        assert set(HAN.findall("".join(printed))) <= set(real.text)


def test_the_glyphs_are_the_simplified_chinese_ones(tmp_path):
    save_chinese_font("直", tmp_path / "font.ttf")
    with TTFont(tmp_path / "font.ttf") as ours, TTCollection(str(FONT_PATH), lazy=True) as noto:
        [(character, glyph)] = ours.getBestCmap().items()
        forms = {
            font["name"].getDebugName(1)[-2:]: font["hmtx"][font.getBestCmap()[character]]
            for font in noto.fonts[:3]
        }
        assert ours["hmtx"][glyph] == forms["SC"] != forms["JP"]


@pytest.mark.parametrize("kind", ["hint", "solution"])
def test_every_exercise_and_its_answers_give_each_others_page(real, pages, kind):
    ways = {"exercise": [], kind: []}
    for sheet in real.pdf:
        for link in links(sheet):
            target, _, exercise = link.get("nameddest", "").partition("--")
            if target in ways:
                printed = int(re.findall(r"\d+", label(sheet, link))[-1])
                ways[target].append((exercise, sheet.number + 1, printed))
    assert len(ways[kind]) == sum(len(page.select(".exercise")) for page in pages)
    assert {(exercise, to, at) for exercise, at, to in ways[kind]} <= set(ways["exercise"])
    assert max(at for _, at, _ in ways[kind]) < min(to for _, _, to in ways[kind])


def test_a_cross_reference_gives_the_page_that_it_leads_to(real):
    reference = re.compile(r"\(p\.(\d+)\)" if real.language == "en" else r"（第(\d+)页）")
    pairs = [
        (int(number), link["page"] + 1)
        for sheet in real.pdf
        for link in links(sheet)
        for number in reference.findall(label(sheet, link))
    ]
    assert len(pairs) == len(reference.findall(real.text)) > 0
    assert [pair for pair in pairs if pair[0] != pair[1]] == []


def test_what_is_too_wide_or_too_long_is_all_there(small):
    assert small.overhanging() == [] and small.size_of("def") == 7.6
    for end in ("=987654", "LastCell", "a" * 250 + "'#EndOfCode", "b" * 250 + "EndOfOutput"):
        assert end in small.text
    assert re.findall(r"line(\d+)\.", small.text) == [str(n) for n in range(150)]


def test_folded_code_is_printed_and_what_a_screen_needs_is_not(small):
    assert "FoldedCode" in small.text and "assertdouble(3)==6" in small.text
    assert not re.search("HiddenCode|¶|Run|Edit|notebook|Search", small.text)


def test_quotes_are_curled_in_prose_and_not_in_code(small):
    assert '“the cloud’s dots”, "code"' in small.pdf[small.sheet_of("the cloud's")].get_text()


def test_links_lead_to_the_right_sheet(small):
    question, solution = small.sheet_of("TheQuestion"), small.sheet_of("TheSolution")
    assert small.sheet_of("AfterTheExercise") == question
    assert small.sheet_of("TheHint") + 1 == solution == len(small.pdf) - 1
    assert small.sheet_of("assert double(3)") == solution
    assert small.follow(question, f"Hint on page {solution}") == solution - 1
    assert small.follow(question, f"Solution on page {solution + 1}") == solution
    assert small.follow(solution, f"page {question + 1}") == question
    assert f"thefarend(p.{small.follow(question, 'the far end') + 1})" in small.text
    assert "FarSection" in small.texts[small.follow(question, "the far end")]
    assert small.follow(question, "the facts") == small.sheet_of("Facts.")
    assert small.follow(question, "here") == question
