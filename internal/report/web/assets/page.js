// Shows what the address names: a race, a fleet, a system or a section.
// The other scripts, joined ahead of this one, supply JumpMap and the wire functions.

const maps = new Map();

// A race is wired when it is first shown, so that the others cost nothing.
function showRace(race) {
  for (const other of document.querySelectorAll(".race")) other.hidden = other !== race;
  for (const link of document.querySelectorAll(".races a")) link.setAttribute("aria-current", link.hash === `#${race.id}`);
  if (maps.has(race)) return;
  maps.set(race, new JumpMap(race.querySelector(".chart-room")));
  wireFinder(race);
  wireFleets(race);
  wireTree(race);
  showCard(race, race.querySelector(".summary"));
}

function showCard(race, card) {
  race.querySelector("article:not([hidden])").hidden = true;
  card.hidden = false;
  card.parentElement.scrollTop = 0;
  maps.get(race).show(card);
}

// Parses a race's markup, in which every name is escaped like the rest of the page.
function unpack(packed) {
  packed?.replaceWith(document.createRange().createContextualFragment(packed.textContent));
}

function find(id) {
  const holds = (packed) => packed.textContent.includes(` id="${id}"`);
  if (id && !document.getElementById(id)) unpack([...document.querySelectorAll(".packed")].find(holds));
  return document.getElementById(id);
}

function follow() {
  const target = find(location.hash.slice(1));
  if (!document.querySelector(".race")) unpack(document.querySelector(".packed"));
  const race = target?.closest(".race") ?? document.querySelector(".race:not([hidden])") ?? document.querySelector(".race");
  if (race) showRace(race);
  if (!target) return;
  const isCard = target.matches("article");
  if (isCard || target.matches(".theatre")) showCard(race, isCard ? target : race.querySelector(".summary"));
  (target.closest(".theatre") ?? target).scrollIntoView();
  target.focus({ preventScroll: true });
}

addEventListener("hashchange", follow);
// A link to where we already are changes no hash, and must still lead there.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") !== location.hash) return;
  event.preventDefault();
  follow();
});

document.getElementById("theme").onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};

follow();
addEventListener("load", () => {
  // The browser has by now made its own jump to a linked card, past the map.
  follow();
  requestAnimationFrame(() => setTimeout(() => performance.mark("ready")));
});
