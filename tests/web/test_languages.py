"""Every word comes from the reader's catalogue, and fits a narrow phone."""

import re
import shutil
import string
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from demonrace.protocol import ErrorCode
from demonrace.protocol.reasons import Reason
from harness.races import gather
from harness.web.screens import button, enter, link, open_as
from tests.web.tour import Tour

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "clients/demonrace/web/locales"
LANGUAGES = ["de", "es", "fr", "ja"]
ACCENTED = str.maketrans(string.ascii_letters, "áƀçđéƒğĥíĵķłɱñóþɋřšŧúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞɊŘŠŦÚṼŴẊÝŽ")
# What is the same in every language, and what the browser writes: dates, lists, links and seeds.
NO_WORDS = re.compile(
    r"https?://\S+|localhost\S*|127\.0\S+|demonrace( \S+)*|Demon|race\b|[0-9a-f]{16,}|\b[A-Z0-9]{3,6}\b|Tab"
    r"|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*"
    r"|English|Deutsch|Español|Français| and |ending 0"
)
TEXTS = """() => [...document.body.querySelectorAll("*")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "placeholder", "title"].map((name) => element.getAttribute(name)),
    ...["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]),
]).filter(Boolean)"""
# Controls that leave the screen, or whose words leave them. A table or a strip may scroll sideways.
MISFITS = """() => {
    const scrolls = (box) => box && (/auto|scroll/.test(getComputedStyle(box).overflowX) &&
        !box.matches("dialog, dialog > *") || scrolls(box.parentElement));
    const all = document.querySelectorAll("button, .button, h1, h2, label, summary");
    const misfits = [...all].filter((each) => {
        if (!each.checkVisibility({ visibilityProperty: true }) || each.clientWidth < 2) return false;
        const { left, right } = each.getBoundingClientRect();
        const isOutside = (left < -1 || right > innerWidth + 1) && !scrolls(each.parentElement);
        const isCut = each.scrollWidth > each.clientWidth + 2 &&
            getComputedStyle(each).textOverflow !== "ellipsis";
        return isOutside || isCut;
    });
    const isWide = document.documentElement.scrollWidth > 320;
    return [...misfits.map((each) => each.textContent || each.outerHTML), ...(isWide ? ["the page"] : [])];
}"""


def catalogue(language):
    return (LOCALES / f"{language}.ftl").read_text("utf-8")


def pseudo(english):
    """Accent every letter, and make each word of four letters or more a third longer."""

    def longer(word):
        return (word[0] + word[0][-1].lower() * (len(word[0]) // 3 * (len(word[0]) > 3))).translate(ACCENTED)

    syntax = re.compile(r"^[\w-]+ =|\$\w+|\*?\[\w+\]", re.MULTILINE)
    pieces = re.split(f"({syntax.pattern})", english, flags=re.MULTILINE)
    return "".join(piece if at % 2 else re.sub("[A-Za-z]+", longer, piece) for at, piece in enumerate(pieces))


@pytest.mark.slow
@pytest.mark.parametrize("way", [Tour.getting_in, Tour.with_friends])
@pytest.mark.parametrize("language", ["pseudo", *LANGUAGES])
async def test_each_screen_is_in_the_catalogues_words_and_fits_320_px(pages, server, connect, language, way):
    is_pseudo = language == "pseudo"
    words = pseudo(catalogue("en")) if is_pseudo else catalogue(language)
    page = await open_as(
        pages,
        server.http,
        blank=True,
        has_raced=False,
        phone=True,
        folded=True,
        locale="en-GB" if is_pseudo else language,
        viewport={"width": 320, "height": 568},
    )
    await page.route("**/en-*.ftl", lambda route: route.fulfill(body=words))
    faults = []

    async def look(screen):
        faults.extend(f"{screen}: {text!r} does not fit" for text in await page.evaluate(MISFITS))
        texts = await page.evaluate(TEXTS) if is_pseudo else []
        plain = [text for text in texts if re.search("[A-Za-z]{3}", NO_WORDS.sub("", text))]
        faults.extend(f"{screen}: {text!r} is not from the catalogue" for text in plain)

    await way(Tour(page, server, connect, words, look))
    assert not faults, "\n".join(faults)


@pytest.mark.slow
async def test_each_player_reads_their_own_language_and_can_choose_another(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    french = await open_as(pages, link(server, host), "Ada", locale="fr-CA")
    await expect(button(french, "Je suis prêt")).to_be_visible()
    other = await enter(pages, server, host, "Ben", locale="fi-FI")
    await button(other, "Preferences").click()
    await other.get_by_label("Language").select_option("ja")
    await expect(button(other, "準備OK")).to_be_visible()
    await expect(other.locator("html")).to_have_attribute("lang", "ja")
    await expect(button(french, "Je suis prêt")).to_be_visible()


def test_every_refusal_has_a_line_with_only_the_values_that_it_comes_with():
    lines = dict(re.findall(r"(?m)^error-([\w-]+) = (.+)$", catalogue("en")))
    for reason in Reason:
        line = lines.get(reason) or lines[f"code-{ErrorCode(reason.code)}"]
        assert set(re.findall(r"\$(\w+)", line)) <= set(reason.value_names)


def read_with(folder, translation):
    shutil.copy(LOCALES / "en.ftl", folder)
    (folder / "xx.ftl").write_text(translation, "utf-8")
    script = """import { readCatalogues } from "./tools/catalogues.js";
        console.log(readCatalogues(process.argv[1]).catalogues[1].text)"""
    command = ["node", "--input-type=module", "--eval", script, folder]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def test_a_missing_line_falls_back_to_english(tmp_path):
    built = read_with(tmp_path, "close = Sulje\n").stdout.splitlines()
    assert {"close = Sulje", "cancel = Cancel"} <= set(built)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ghost-of = { $nimi }", "ghost-of has $nimi"),
        ("ghost-of = Haamu", "ghost-of lacks $name"),
        ("gohst = Haamu", "gohst is not in the English catalogue"),
        ("ghost-of = { $name", "Expected token"),
    ],
)
def test_a_wrong_line_fails_the_build(tmp_path, line, complaint):
    ran = read_with(tmp_path, f"{line}\n")
    assert ran.returncode == 1
    assert complaint in ran.stderr
