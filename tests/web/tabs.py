"""A person at a real browser."""

import re
from pathlib import Path

from playwright.async_api import expect

from engine.record import Game
from tests.programs import missing

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Playwright's own waiting polls ever more slowly, which adds up over a whole game.
NEXT_TAP = """() => new Promise((resolve) => {
  const find = (selector) => document.querySelector(selector);
  const look = () => {
    if (!find(".actions[aria-busy=false]") || find("dialog[open] [aria-busy=true]")) return;
    const targets = document.querySelectorAll(".place.target:not([hidden])");
    const next = find("dialog[open] .stack button") ?? [...targets].at(-1)
      ?? find(".place:not([hidden])") ?? find("[data-stage=playing] .actions .primary:enabled");
    if (!next && !find("[data-stage=over]")) return;
    watcher.disconnect();
    const box = next?.getBoundingClientRect();
    const endsTurn = next?.matches(".primary");
    resolve(next && [box.x + box.width / 2, box.y + box.height / 2, endsTurn]);
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, {subtree: true, attributes: true, childList: true});
  look();
})"""

# The button of a place that is not on offer is hidden, and so has no box of its own.
_CENTRE = """({style, parentNode}) => {
  const {x, y, width, height} = parentNode.getBoundingClientRect();
  const middle = (start, size) => (parseFloat(style[start]) + parseFloat(style[size]) / 2) / 100;
  return [x + width * middle("left", "width"), y + height * middle("top", "height")];
}"""
_CUT_OFF = """() => {
  const boxOf = (part) => part.getBoundingClientRect();
  const overlap = (a, b) => a.left < b.right - 1 && a.right > b.left + 1
    && a.top < b.bottom - 1 && a.bottom > b.top + 1;
  const sheet = document.querySelector("dialog[open]");
  const uncovered = sheet ? [] : [...document.querySelectorAll(".board, .score, .clock")];
  const parts = (sheet ?? document.querySelector("main")).querySelectorAll(
    ".board, button:not(.place), a, input, h1, .talk, .told, div.body, .name, .clock, .bubble p",
  );
  return [...parts].filter((part) => {
    const box = boxOf(part), {left, top, right, bottom} = box;
    const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const covers = uncovered.some((other) => other !== part && overlap(box, boxOf(other)));
    const scrolls = part.matches(".talk, .told, .body") && part.scrollHeight > part.clientHeight;
    const isShortened = part.matches(".name") && part.scrollWidth > part.clientWidth;
    return outside || covers || scrolls || isShortened;
  }).map((part) => part.className || part.textContent);
}"""


class Tab:
    """`errors` is what the console has complained of, and `fetched` every address asked for."""

    def __init__(self, page):
        self.page = page
        self.errors, self.fetched = [], []
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda socket: self.fetched.append(socket.url))
        self.status = page.locator(".status")
        self.sheet = page.get_by_role("dialog")
        self.board = page.locator("main .board > svg")
        self.sources = page.locator(".place.source:visible")
        self.targets = page.locator(".place.target:visible")

    @property
    def table_id(self):
        return self.page.url.rpartition("/m/")[2][:20]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, *names):
        for name in names:
            await self.button(name).last.click()

    async def reaches(self, stage):
        await self.page.locator(f"[data-stage={stage}] [aria-busy=false]").wait_for()

    async def begin_again(self, arrange):
        """With an opening 3-1. The score tells it from a 3-1 that the dice really gave."""
        await arrange(self.table_id, games=(Game(score=(1, 1)),))
        await expect(self.page.locator(".score")).to_have_text([re.compile("^[1۱]$")] * 2)
        await self.has_a_choice()

    async def stop_time(self):
        """Holds the page's timers, until `page.clock.resume()`. Needs `page.clock.install()`."""
        await self.page.clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 5)

    async def position(self):
        return await self.board.get_attribute("aria-label")

    async def shows(self, position):
        await expect(self.board).to_have_attribute("aria-label", position)

    async def says(self, line):
        """Wait until a screen reader has been told this."""
        await expect(self.page.get_by_role("log")).to_contain_text(line)

    async def centre_of(self, point):
        return await self.page.locator(f"[data-point='{point}']").evaluate(_CENTRE)

    async def drag(self, source, target):
        await self.has_a_choice()
        await self.page.mouse.move(*await self.centre_of(source))
        await self.page.mouse.down()
        await self.page.mouse.move(*await self.centre_of(target), steps=2)
        await self.page.mouse.up()

    async def cut_off(self, screens):
        """What overflows, or covers the board, at any of these sizes."""
        found, usual = [], self.page.viewport_size
        for width, height in screens:
            await self.page.set_viewport_size({"width": width, "height": height})
            found += [(width, text) for text in await self.page.evaluate(_CUT_OFF)]
        await self.page.set_viewport_size(usual)
        return found

    async def has_a_choice(self):
        """Wait until it has, and say False if the match ends first."""
        return bool(await self.page.evaluate(NEXT_TAP))

    async def take_turn(self):
        """Run with the rearmost checker, roll, take or accept. False if the match is over."""
        while tap := await self.page.evaluate(NEXT_TAP):
            x, y, ends_turn = tap
            await self.page.mouse.click(x, y)
            if ends_turn:
                return True
        return False

    async def play(self, turns=1000):
        for _ in range(turns):
            if not await self.take_turn():
                return

    async def serious_findings(self):
        if not AXE.exists():
            missing("axe-core is missing: npm ci")
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        found = await self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        return [
            (rule["id"], node["html"], node["failureSummary"])
            for rule in found["violations"]
            for node in rule["nodes"]
            if rule["impact"] in ("serious", "critical")
        ]
