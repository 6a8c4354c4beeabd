"""Handling the board in real Chromium, from arranged positions."""

from playwright.async_api import expect

from engine.match import Cube, DoubleOffered, MayDouble
from engine.position import BAR, diagram

SCREENS = (360, 640), (640, 360), (1280, 800)


async def lit(tab):
    return {int(await place.get_attribute("data-point")) for place in await tab.targets.all()}


async def test_fingers_and_a_mouse_move_checkers_which_glide(against_a_friend, arrange):
    tab, friend = await against_a_friend(reduced_motion="no-preference", has_touch=True)
    page, opening = tab.page, await tab.position()

    await page.touchscreen.tap(*await tab.centre_of(8))
    assert await lit(tab) == {7, 5, 4}
    await page.touchscreen.tap(*await tab.centre_of(5))
    await tab.says("So far: \u20668/5\u2069")
    await tab.press("Undo")
    await tab.shows(opening)

    await tab.drag(8, 2)
    await tab.drag(8, 5)
    await tab.says("So far: \u20668/5\u2069")
    await tab.drag(6, 5)
    await tab.says("So far: \u20668/5 6/5\u2069")
    await tab.press("Confirm")
    await friend.sees(lambda view: view["status"] == "Your turn: roll or double")

    await tab.reaches("playing")
    await page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.moved = [];
      Element.prototype.animate = function (...how) {
        moved.push(this.matches(".die") ? "die" : "checker");
        return animate.apply(this, how);
      };
    }""")
    table = await arrange(tab.table_id, diagram({24: 2, 6: 13}, {18: 1, 19: 14}), (6, 5), side=1)
    await friend.sees(lambda view: view["question"] == table.match.question)
    await tab.shows(friend.view["picture"]["description"])
    assert set(await page.evaluate("moved.splice(0)")) == {"die", "checker"}
    await friend.move(24, 18)
    await tab.shows(friend.view["picture"]["description"])
    assert "1 on bar" in await tab.position()
    assert await page.evaluate("moved") == ["checker", "checker"]


async def test_the_keyboard_is_enough_and_everything_is_announced(against_a_friend, arrange):
    tab, friend = await against_a_friend()
    keys, focus = tab.page.keyboard, tab.page.locator(":focus")

    async def press(*names, reaching):
        for name in names:
            await keys.press(name)
        await expect(focus).to_have_accessible_name(reaching)

    await press("Tab", "Tab", "Tab", reaching="Pick up from point 24, 2 checkers")
    await press("ArrowDown", "ArrowLeft", reaching="Pick up from point 8, 3 checkers")
    await press("Enter", reaching="Move from point 8 to point 7")
    await press("Escape", reaching="Pick up from point 8, 3 checkers")
    await press(
        "Enter", "ArrowRight", "ArrowRight", "ArrowRight", reaching="Move from point 8 to point 4"
    )
    await press("Enter", reaching="Confirm")
    await tab.says("So far: \u20668/4\u2069")
    await keys.press("Enter")

    await friend.sees(lambda view: view["status"] == "Your turn: roll or double")
    await friend.act("double")
    await tab.says("\u2068Bob\u2069 doubles to 2. Take or pass?")
    await press(reaching="Take")
    assert await tab.serious_findings() == []
    await keys.press("Enter")
    await friend.sees(lambda view: view["picture"]["cube"]["owner"] == 0)

    await arrange(tab.table_id, diagram({BAR: 1, 6: 14}, {22: 1, 1: 14}), (3, 1))
    await press(reaching="Move from the bar to point 24")
    await press("ArrowLeft", "ArrowLeft", "Enter", reaching="")
    await expect(tab.sheet.locator(".stack button")).to_have_count(2)
    await tab.has_a_choice()
    await tab.sheet.get_by_role("button", name="Hit on 22").press("Enter")
    await tab.says("So far: \u2066bar/22*/\u200e21\u2069")

    await tab.page.context.set_offline(True)
    await expect(tab.page.get_by_text("No connection. Trying again…")).to_be_visible()
    await arrange(tab.table_id, phase=DoubleOffered(), side=1, cube=Cube(2, 1))
    await tab.page.context.set_offline(False)
    await tab.says("\u2068Bob\u2069 doubles to 4. Take or pass?")
    tab.errors[:] = [e for e in tab.errors if "ERR_INTERNET_DISCONNECTED" not in e]


async def test_the_coach_in_persian_in_the_dark_on_every_screen(app, new_tab, arrange):
    tab = await new_tab(app.address, locale="fa-IR", color_scheme="dark")
    page = tab.page
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    await page.locator(".terms").click()
    await page.get_by_label("بین‌المللی").check()
    assert await tab.serious_findings() == []
    await tab.press("ذخیره")
    assert await tab.cut_off(SCREENS) == []

    await tab.press("بازی با ربات")
    await tab.has_a_choice()
    await tab.begin_again(arrange)
    await expect(tab.status).to_have_text("نوبت شماست: سه و یک")
    await tab.press("کمک مربی")
    await tab.says("۱) از ۸ به ۵، از ۶ به ۵")
    await expect(page.locator(".advised .arrows > g")).to_have_count(2)
    assert await tab.serious_findings() == []
    assert await tab.cut_off(SCREENS) == []

    await tab.take_turn()
    await tab.has_a_choice()
    await arrange(tab.table_id, phase=MayDouble())
    await expect(tab.button("داو دادن")).to_be_enabled()
    await tab.press("منو", "تسلیم", "تسلیم در کل مسابقه", "مرور بازی")
    await expect(tab.sheet.get_by_role("heading", level=3)).to_contain_text(
        ["مهمان", "ربات (معمولی)"]
    )
    await expect(tab.sheet.get_by_text("✅").first).to_be_attached()
    assert await tab.serious_findings() == []
