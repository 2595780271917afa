"""Headless Chromium, from the PATH. A test that uses it is marked `tools`."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


@asynccontextmanager
async def open_page(**options):
    """Yields a page whose `problems` lists its console errors, uncaught exceptions and dialogs.

    `options` are those of a Playwright context, such as `color_scheme="dark"` or `**PHONE`.
    """
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "this test needs chromium on the PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        try:
            page = await browser.new_page(**options)
            page.problems = []

            async def dismiss(dialog):
                page.problems.append(f"dialog: {dialog.message}")
                await dialog.dismiss()

            page.on("console", lambda m: m.type == "error" and page.problems.append(m.text))
            page.on("pageerror", lambda error: page.problems.append(str(error)))
            page.on("dialog", dismiss)
            yield page
        finally:
            await browser.close()


async def scrolls_sideways(page):
    return await page.evaluate("document.documentElement.scrollWidth > window.visualViewport.width")
