"""At 360×640, upright and sideways and in both languages, nothing is cut off or hidden."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from engine.match import MayDouble
from engine.record import Game
from service.tables.records import export
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from tests.past_matches import play_match
from texts.catalogue import words

SCREENS = (360, 640), (640, 360)
NAMES = {"en": "Christopher", "fa": "محمدرضا کریمی"}

pytestmark = pytest.mark.parametrize("language", ["en", "fa"])


async def test_an_invitation_a_clock_the_crawford_game_and_talk(
    app, new_tab, new_guest, arrange, language
):
    say, host = words(language), await new_guest()
    await host.sit(
        table_id := await host.open("link", rule_set="tournament", length=7, name="Alexandra")
    )
    await app.club.tables.change(
        table_id, lambda table: replace(table, terms=replace(table.terms, clock="slow"))
    )
    tab = await new_tab(f"{app.address}/m/{table_id}", locale=language)
    await tab.page.get_by_label(say("web-name")).fill(NAMES[language])
    assert await tab.cut_off(SCREENS) == []
    await tab.press(say("button-join"))
    await tab.reaches("playing")

    table = await arrange(table_id, games=(Game(score=(6, 4), crawford=True),))
    await host.sees(lambda view: view["question"] == table.match.question)
    for source, target in (8, 5), (6, 5):
        await host.move(source, target)
    await host.act("confirm")
    await tab.has_a_choice()
    await expect(tab.page.locator(".story")).to_contain_text(say("crawford-game"))
    await tab.page.clock.install()
    await tab.stop_time()
    await host.ask("say", text="That was a lucky roll, my friend. " * 8)
    await expect(tab.page.locator(".bubble p")).to_be_visible()
    assert await tab.cut_off(SCREENS) == []


async def test_a_cube_hint(app, new_tab, arrange, language):
    say, tab = words(language), await new_tab(app.address, locale=language)
    await tab.page.locator(".terms").click()
    await tab.page.get_by_label(say("rules-tournament")).check()
    await tab.press(say("web-done"), say("web-play-robot"))
    await tab.has_a_choice()
    await arrange(tab.table_id, phase=MayDouble())
    await expect(tab.status).to_have_text(say("web-roll-or-double"))
    await tab.press(say("button-hint"))
    await expect(tab.page.get_by_text(say("cube-equities")).first).to_be_visible()
    assert await tab.cut_off(SCREENS) == []


async def test_the_coachs_reasons(app, new_tab, language):
    say, tab = words(language), await new_tab(app.address, locale=language)
    players = Visitor("1001", NAMES[language], ""), Visitor("1002", "Bob", "")
    table = await play_match(app.club, *players, Terms("tournament", 3), turns=6)
    async with tab.page.expect_file_chooser() as chooser:
        await tab.press(say("web-open-file"))
    await (await chooser.value).set_files({"name": "x", "mimeType": "", "buffer": export(table)[1]})
    await expect(tab.page.locator(".replay.loaded progress")).to_have_attribute("value", "100")
    await tab.press(say("web-worst-mistake"))
    await expect(tab.page.locator(".told")).to_contain_text("•")
    assert await tab.cut_off(SCREENS) == []
