"""The built page: current, light, and kept by the browser."""

import subprocess

from playwright.async_api import expect

from tests.programs import missing
from tests.running import ROOT

FROM_THE_NETWORK = """performance.getEntriesByType("resource")
  .filter((each) => each.transferSize).map((each) => new URL(each.name).pathname)"""


def test_the_bundle_is_what_its_source_builds(tmp_path):
    if not (ROOT / "node_modules/esbuild").exists():
        missing("esbuild is missing: npm ci")
    subprocess.run(
        ["npm", "run", "-s", "bundle", "--", f"--outdir={tmp_path}"], cwd=ROOT, check=True
    )
    for name in "main.js", "main.css":
        assert (tmp_path / name).read_text() == (ROOT / "web/static" / name).read_text(), (
            "npm run build"
        )


async def test_a_second_visit_fetches_no_file_again(app, new_tab):
    tab = await new_tab(app.address)
    await tab.page.locator(".board img").evaluate("image => image.decode()")
    assert len(tab.fetched) <= 12
    await tab.page.goto(app.address)
    await expect(tab.button("Play the robot")).to_be_visible()
    assert set(await tab.page.evaluate(FROM_THE_NETWORK)) <= {"/tables/mine"}


async def test_it_can_be_installed_and_a_games_link_has_a_preview(app, new_guest):
    http = (await new_guest()).http
    page = await (await http.get(f"/m/{'0' * 20}")).text()
    assert '"og:title" content="A game of backgammon' in page
    assert f"{app.address}/static/preview.jpg" in page
    manifest = await (await http.get("/static/en/manifest.json")).json()
    for path in "/static/preview.jpg", manifest["icons"][0]["src"]:
        assert (await http.get(path)).content_type.startswith("image/")
