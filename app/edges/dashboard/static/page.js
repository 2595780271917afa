// What every page has: copy buttons, and a #live region that is fetched again while it is busy.
const POLL_MS = 1000;

// The server shows and reads dates in the browser's time zone.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const root = new URL("..", import.meta.url).pathname.slice(0, -1);
document.cookie = `reverie_timezone=${zone}; Path=${root}; Max-Age=31536000; SameSite=Lax`;

document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-back]")) history.back();
  if (!target.matches("[data-copy]")) return;
  const code = target.previousElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    target.textContent = "Copied";
  } catch {
    // There is no clipboard over plain HTTP.
    getSelection().selectAllChildren(code);
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), 2000);
});

async function keepFresh() {
  let live = document.querySelector("#live");
  while (live?.matches("[data-busy]")) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (document.hidden || live.querySelector(":popover-open")) continue;
    const reply = await fetch(location.href).catch(() => null);
    if (!reply || reply.status === 429 || reply.status >= 500) continue;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.querySelector("#live");
    if (!fresh) return location.reload();
    // Evidence that someone is reading stays open while more notes arrive.
    const before = live.querySelectorAll("details");
    fresh.querySelectorAll("details").forEach((details, n) => (details.open = before[n]?.open));
    if (fresh.isEqualNode(live)) continue;
    live.replaceWith(fresh);
    live = fresh;
  }
}

// On a phone the map is wider than the screen.
for (const wide of document.querySelectorAll(".map .scrolls")) {
  wide.scrollLeft = (wide.scrollWidth - wide.clientWidth) / 2;
}

keepFresh();
