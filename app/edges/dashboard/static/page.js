// What every page has: copy buttons, and a #live region that is fetched again while it is busy.
const POLL_MS = 1000;
const SLOWEST_POLL_MS = 5000;

// The server shows and reads dates in the browser's time zone.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const root = new URL("..", import.meta.url).pathname.slice(0, -1);
document.cookie = `reverie_timezone=${zone}; Path=${root}; Max-Age=31536000; SameSite=Lax`;

// A refused form comes back as its own page, and a reload should fetch that page.
if (document.body.dataset.address) history.replaceState(null, "", document.body.dataset.address);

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

let polling = false;
let stale = false;

async function keepFresh() {
  if (polling) return;
  polling = true;
  let live = document.querySelector("#live");
  for (let wait = stale ? 0 : POLL_MS; stale || live?.matches("[data-busy]"); wait = Math.min(Math.max(wait * 1.1, POLL_MS), SLOWEST_POLL_MS)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (document.hidden || live.querySelector(":popover-open, input[type=text]")) continue;
    const wasStale = stale;
    stale = false;
    const reply = await fetch(location.href).catch(() => null);
    if (!reply || reply.status === 429 || reply.status >= 500) {
      stale ||= wasStale;
      continue;
    }
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.querySelector("#live");
    if (!fresh) return location.reload();
    // Evidence that someone is reading stays open while more notes arrive.
    const before = live.querySelectorAll("details");
    fresh.querySelectorAll("details").forEach((details, n) => (details.open = before[n]?.open));
    fresh.querySelectorAll("[name=once]").forEach((once) => (once.value = document.querySelector("[name=once]").value));
    if (fresh.isEqualNode(live)) continue;
    live.replaceWith(fresh);
    live = fresh;
  }
  polling = false;
}

// A script on the page has changed something.
document.addEventListener("stale", () => {
  stale = true;
  keepFresh();
});

// On a phone the map is wider than the screen.
for (const wide of document.querySelectorAll(".map .scrolls")) {
  wide.scrollLeft = (wide.scrollWidth - wide.clientWidth) / 2;
}

keepFresh();
