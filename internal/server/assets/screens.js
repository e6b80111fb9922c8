// Loads the screens, shows how far long work has come, and follows the save.
// Links and forms also work without this, but for the navy's tree.

const POLL_MS = 400;
const PATIENCE_MS = 300; // before the progress bar shows

const part = (id) => document.getElementById(id);
const screenAddress = () => location.pathname + location.search;

// loading is the request under way, which a newer one cancels.
let loading = null;
let shownAddress = "";
// A version stands for the save and all else that a screen depends on. One that was cancelled is not fetched again.
let latestVersion = "";
let cancelledVersion = "";

function say(id, shown) {
  part(id).hidden = !shown;
}

// Replaces the screen. A new copy of the same screen keeps the player's place.
function swap(page, address) {
  const samePath = new URL(address, location).pathname === new URL(shownAddress, location).pathname;
  const identity = (root) => `${root.querySelector("main").id}/${root.querySelector(".race")?.id}`;
  const restore = samePath && identity(page) === identity(document) && rememberPlace();
  document.title = page.title;
  for (const tag of ["header", "main"]) document.querySelector(tag).replaceWith(page.querySelector(tag));
  shownAddress = address;
  say("outdated", false);
  wireNavy();
  if (restore) {
    showAddress();
    restore();
    return;
  }
  scrollTo({ top: 0 });
  document.querySelector("main").focus({ preventScroll: true });
  followAddress();
}

// Fetches a screen, or posts a form. "again" is for an address that the browser's history holds already.
export async function visit(address, { body, again = false } = {}) {
  loading?.abort();
  const request = new AbortController();
  loading = request;
  say("stopped", false);
  const slow = setTimeout(() => say("busy", true), PATIENCE_MS);
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, signal: request.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.querySelector("main")) throw new Error("not a screen of this app");
    // While the game saves, the player keeps the screen and the place in it.
    const waiting = again && address === shownAddress && page.querySelector("main[data-retry] h2");
    say("waiting", waiting);
    document.querySelector("main").classList.toggle("stale", Boolean(waiting));
    if (waiting) {
      part("waiting").textContent = `${waiting.textContent}. This screen is out of date until it can be read again.`;
      return;
    }
    const arrived = new URL(response.url);
    const next = arrived.pathname + arrived.search;
    const samePath = arrived.pathname === location.pathname;
    if (!again && samePath && body) history.replaceState(null, "", next + location.hash);
    else if (!again) history.pushState(null, "", next + new URL(address, location).hash);
    swap(page, next);
    if (body) document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  } catch {
    say("closed", !request.signal.aborted);
  } finally {
    clearTimeout(slow);
    if (loading === request) {
      loading = null;
      say("busy", false);
    }
  }
}

async function followSave() {
  const main = document.querySelector("main");
  if (main.id === "goodbye") return;
  try {
    const status = await (await fetch("/status")).json();
    say("closed", false);
    part("task").textContent = status.task || "Working";
    if (status.task) part("progress").value = status.done;
    else part("progress").removeAttribute("value");
    latestVersion = status.version;
    const outdated = latestVersion !== main.dataset.version || main.matches("[data-retry], .stale");
    if (!outdated || loading || !main.isConnected || latestVersion === cancelledVersion) return;
    // What the player is about to confirm must not change under the pointer.
    if ("frozen" in main.dataset) say("outdated", true);
    else visit(screenAddress(), { again: true });
  } catch {
    say("closed", document.querySelector("main").id !== "goodbye");
  } finally {
    setTimeout(followSave, POLL_MS);
  }
}

addEventListener("click", (event) => {
  const link = event.target.closest("a:is([href^='/'], [href^='?']):not([download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.href);
});

addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const form = event.target;
  const values = new URLSearchParams(new FormData(form, event.submitter));
  const address = form.getAttribute("action");
  if (form.method === "post") visit(address, { body: values });
  else visit(`${address}?${values}`);
});

addEventListener("popstate", () => screenAddress() !== shownAddress && visit(screenAddress(), { again: true }));

part("cancel").onclick = () => {
  cancelledVersion = latestVersion;
  loading?.abort();
  say("stopped", true);
};
part("renew").onclick = () => visit(screenAddress(), { again: true });

// The token has set its cookie, and need not stay where it could be copied or bookmarked.
const opened = new URL(location);
opened.searchParams.delete("token");
history.replaceState(null, "", opened);
shownAddress = screenAddress();
wireNavy();
setTimeout(followSave, POLL_MS);
