"""Every view in Chromium, with no console error."""

import asyncio
import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from app.cli.api.client import Client
from app.cli.commands.demo import load_sample
from tests.browser import PHONE, open_page, scrolls_sideways
from tests.edges.dashboard.test_profile import doubt, move
from tests.edges.oauth.flow import App
from tests.harness import Api, contents

pytestmark = pytest.mark.tools
expect.set_options(timeout=30_000)

MARKUP = "'\"></textarea></title></svg><img src=x onerror=alert(1)>"
NAME = "<img src=x onerror=alert(1)>"
VIEWS = ("Timeline", "Recall", "Brain", "Entities", "Decay", "Dreams", "Packs", "Settings")
VIEWS += ("Profile", "People", "Sources")


async def sign_in(page, api):
    await page.goto(api.url)
    await page.get_by_label("Your API key").fill(api.key)
    await page.keyboard.press("Enter")
    await page.get_by_role("navigation").wait_for()


async def follow(page, name):
    await page.get_by_role("link", name=name, exact=True).first.click()
    await page.wait_for_load_state()


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).first.click()


async def shows(page, text):
    await expect(page.locator("main")).to_contain_text(text)


async def test_a_newcomer_adds_corrects_forgets_restores_and_deletes(service):
    async with open_page() as page:
        await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        await page.goto(service.url)
        await page.get_by_text("No key yet?").click()
        await page.get_by_role("button", name="Create a memory").dblclick()
        await page.wait_for_url("**/sign-up")
        await page.reload()
        await press(page, "Copy the key")
        await shows(page, "Copied")
        api = Api(service.url, await page.evaluate("navigator.clipboard.readText()"))
        for view in reversed(VIEWS):
            await follow(page, view)
            await expect(page.locator("nav [aria-current]")).to_have_text(view)
        await shows(page, "Nothing is remembered yet")

        for link, text, button in [
            ("Add a memory", "I live in Dunmoor", "Remember"),
            ("Edit", "I live in Dunmore", "Save"),
            ("Replace", "I live in Port Ansel", "Remember"),
        ]:
            await follow(page, link)
            await page.get_by_label("What to remember").fill(text)
            await press(page, button)
            await expect(page.locator("article")).to_contain_text(text)
        await follow(page, "I live in Dunmore")
        await shows(page, "Replaced by")
        await shows(page, "Dunmoor")
        await press(page, "Forget")
        await shows(page, "You can restore it")
        assert contents(api.memories()) == ["I live in Port Ansel"]
        await press(page, "Restore")
        await shows(page, "Restored.")
        await press(page, "Delete")
        await press(page, "Yes, delete")
        await shows(page, "Erased for good")
        assert len(api.memories()) == 1 and not api.memories(forgotten=True)

        await follow(page, "Settings")
        await page.get_by_label("to confirm").fill("delete everything")
        await press(page, "Delete everything")
        await shows(page, "The account is closed")
        assert api.get("/stats").status_code == 401 and page.problems == []


async def test_exploring_the_sample_and_moving_data_in_and_out(service, api):
    load_sample(Client(api.url, api.key), None)
    async with open_page() as page:
        await sign_in(page, api)
        await page.get_by_label("Search for words").fill("walnuts")
        await page.keyboard.press("Enter")
        await expect(page.locator("mark").first).to_contain_text("walnut")

        await follow(page, "Dreams")
        await press(page, "Keep the later")
        await shows(page, "Settled.")
        await press(page, "Dream now")
        await shows(page, "Waiting for a worker")
        await asyncio.to_thread(service.run_jobs)
        await expect(page.locator("a.quote").first).to_contain_text("“")
        await press(page, "Undo")
        await press(page, "Yes, undo")
        await shows(page, "Undone.")
        await press(page, "Dream now")
        await shows(page, "Dreaming…")
        await asyncio.to_thread(service.run_jobs)
        await shows(page, "There was nothing new to read")
        assert "The studio is open" not in api.get("/contradictions").text

        await follow(page, "Recall")
        await page.get_by_label("A question").fill("What am I allergic to?")
        await page.keyboard.press("Enter")
        hit = page.locator(".hit", has_text="I am allergic to walnuts")
        await expect(hit).to_contain_text("Close in meaning")

        await follow(page, "Entities")
        await page.locator(".map a", has_text="Nora").locator("circle").hover()
        await expect(page.locator(".map a", has_text="Priya")).to_contain_class("dim")
        await page.locator(".map a", has_text="Nora").locator("circle").click()
        await shows(page, "My sister Nora is a midwife")

        await follow(page, "Decay")
        await page.locator("tr", has_text="How-to").get_by_role("link").last.click()
        await shows(page, "Before a bisque firing")

        await follow(page, "Packs")
        await press(page, "Take a snapshot")
        await shows(page, "Snapshot taken.")
        file = {"name": "zoo.csv", "mimeType": "text/csv", "buffer": b"Remark\nThe walrus is Odo."}
        await page.get_by_label("Drop a file").set_input_files(file)
        await page.get_by_text("Options").click()
        await page.get_by_label("Column with the text").fill("Remark")
        await press(page, "Preview")
        await shows(page, "Waiting for a worker")
        await asyncio.to_thread(service.run_jobs)
        await shows(page, "The walrus is Odo.")
        assert "The walrus is Odo." not in contents(api.memories())
        await press(page, "Import this")
        await shows(page, "Waiting for a worker")
        await asyncio.to_thread(service.run_jobs)
        await shows(page, "1 imported")
        async with page.expect_download() as download:
            await press(page, "Download")
        exported = json.loads(Path(await (await download.value).path()).read_bytes())
        assert "The walrus is Odo." in contents(exported["memories"])
        await press(page, "Restore")
        await press(page, "Yes, restore")
        await shows(page, "forgot 1 memory")
        assert "The walrus is Odo." not in contents(api.memories())
        assert page.problems == []


async def test_the_profile_is_answered_corrected_pinned_and_dismissed_by_keyboard(service, api):
    await asyncio.to_thread(move, service, api)
    doubt(service, api)
    async with open_page() as page:

        async def enter(role, name):
            await page.get_by_role(role, name=name, exact=True).first.press("Enter")

        await sign_in(page, api)
        await shows(page, "Is this still true?")
        await enter("button", "No longer true")
        await expect(page.locator(".replaced")).to_contain_text("I live in Lisbon")
        await enter("link", "Correct")
        await expect(page.get_by_label("What it should say")).to_be_focused()
        await page.get_by_label("What it should say").fill("I have moved to Braga")
        await page.keyboard.press("Enter")
        await expect(page.locator(".agent pre")).to_contain_text("Braga")
        await asyncio.to_thread(service.run_jobs)
        await expect(page.locator("[data-busy]")).to_have_count(0)
        await enter("button", "Unpin")
        await shows(page, "Unpinned.")
        await page.get_by_label("As it stood on").fill("2025-03-01")
        await enter("button", "Show")
        await expect(page.locator(".agent pre")).to_contain_text("Lisbon")
        await follow(page, "Profile")
        await enter("button", "Dismiss")
        await shows(page, "Dismissed.")
        await expect(page.locator(".agent pre")).not_to_contain_text("Braga")
        assert page.problems == []


async def test_an_end_user_is_found_opened_and_erased_on_a_phone(api):
    api.batch({"content": f"{user} has a walrus", "related_user": user} for user in ("ann", "bo"))
    async with open_page(**PHONE) as page:
        await sign_in(page, api)
        await follow(page, "People")
        await page.get_by_label("Find an end user").fill("BO")
        await page.keyboard.press("Enter")
        await page.wait_for_url("**/people?q=BO")
        await page.locator("main").get_by_role("link", name="Timeline").click()
        await shows(page, "End user: bo")
        await follow(page, "Change")
        await page.get_by_role("link", name="Erase…").last.click()
        await shows(page, "1 memory,")
        await page.get_by_label("to confirm").fill("yes")
        await press(page, "Erase for good")
        await expect(page.get_by_label("to confirm")).to_have_accessible_description(
            "Nothing was erased. To confirm, type “erase”."
        )
        await page.get_by_label("to confirm").fill("erase")
        await page.get_by_role("button", name="Erase for good").dblclick()
        await shows(page, "The end user is erased")
        assert contents(api.memories()) == ["ann has a walrus"]
        assert all("status of 422" in problem for problem in page.problems)


async def test_a_source_leads_to_its_current_passages(service, api):
    for text in ("# Glazes\n\nCeladon needs cone 6.", "# Glazes\n\nCeladon needs cone 7."):
        api.ok("POST", "/imports", files={"file": ("glazes.md", text)}, data={"related_user": "bo"})
        await asyncio.to_thread(service.run_jobs)
    async with open_page() as page:
        await sign_in(page, api)
        await follow(page, "Sources")
        await shows(page, "1 file")
        await follow(page, "glazes.md")
        await shows(page, "1 passage")
        await follow(page, "glazes.md")
        await shows(page, "cone 7")
        await shows(page, "End user: bo")
        await expect(page.locator("main")).not_to_contain_text("cone 6")
        assert page.problems == []


async def test_the_brain_by_pointer_and_by_keyboard(api):
    api.store("The walrus is called Odo")
    async with open_page() as page:
        await sign_in(page, api)
        await follow(page, "Brain")
        canvas = page.locator("canvas")
        await canvas.hover()  # a lone memory is in the middle
        await expect(page.locator(".tip")).to_contain_text("Odo")
        await canvas.click()
        await page.wait_for_url("**/memories/1")

        api.batch(["Rent is due in March", "Soup needs lemon"])
        await follow(page, "Brain")
        await canvas.press("Escape")
        picture = "canvas => canvas.toDataURL()"
        before = await canvas.evaluate(picture)
        await canvas.press("ArrowRight")
        turned = await canvas.evaluate(picture)
        await canvas.drag_to(canvas, target_position={"x": 20, "y": 20})
        assert len({before, turned, await canvas.evaluate(picture)}) == 3
        await canvas.press("n")
        chosen = await page.locator(".tip p").last.inner_text()
        await canvas.press("Enter")
        await expect(page.locator("article .text")).to_have_text(chosen)
        assert page.problems == []


async def test_markup_stays_text_in_every_view_on_a_phone(service):
    api = service.register(MARKUP)
    labels = {"tags": [MARKUP], "speaker": NAME, "session": MARKUP, "metadata": {MARKUP: MARKUP}}
    labels["concepts"] = [NAME]  # which makes it an entity
    first, second, *_ = api.batch(
        {"content": f"I fired {what} in the kiln with Nora Quill {MARKUP} {'W' * 90}", **labels}
        for what in ("twelve mugs", "six bowls", "a teapot", "nine plates")
    )
    api.store(MARKUP, type="self_model")
    api.ok("POST", "/links", json={"source_id": first, "target_id": second, "type": "contradicts"})
    key = api.ok("POST", "/keys", json={"name": MARKUP, "namespace": NAME})["api_key"]
    Api(service.url, key).store("The audit log names this key")
    api.ok("POST", "/imports", files={"file": (f"{NAME}.txt", MARKUP)}, data={"dry_run": "true"})
    api.ok("POST", "/dreams")
    App(service.url, client_name=NAME).connect(api.key)
    await asyncio.to_thread(service.run_jobs)
    (entity,) = (e for e in api.ok("GET", "/entities")["entities"] if "<img" in e["name"])
    paths = ["", "?query=kiln", f"/memories/{first}", "/recall?query=kiln", "/brain", "/entities"]
    paths += [f"/entities/{entity['id']}", "/dreams", "/packs", "/settings", "/audit"]
    paths += ["/profile", "/people?namespaces=1", f"/people/erase?namespace={quote(NAME)}"]

    async with open_page(color_scheme="dark", **PHONE) as page:
        await sign_in(page, api)
        for path in paths:
            await page.goto(f"{api.url}/ui{path}")
            await shows(page, "img src=x")
            assert not await page.locator("img").count() and not await scrolls_sideways(page), path
        for path in ("/decay", "/connect", "/dreams/1", f"/memories/{first}/edit"):
            await page.goto(f"{api.url}/ui{path}")
            assert not await page.locator("img").count() and not await scrolls_sideways(page), path
        await expect(page.get_by_label("Tags")).to_have_value(MARKUP)
        await follow(page, "Brain")
        await page.locator("canvas").press("n")
        await expect(page.locator(".tip")).to_contain_text(MARKUP)
        assert not await page.locator("img").count() and page.problems == []


async def test_times_are_the_browsers(api):
    api.store("Had ramen", occurred_at="2026-02-09T19:00-08:00")
    async with open_page(timezone_id="America/Los_Angeles") as page:
        await sign_in(page, api)
        await shows(page, "9 Feb 2026")
        await shows(page, "times in America/Los_Angeles")
        assert not page.problems
