// Shows what the address names: a race, a fleet, a system or a section.
// The scripts of this folder are joined, in the order of their names, into one module.

export const maps = new WeakMap();

// A race is wired when it is first shown, so that the others cost nothing.
function showRace(race) {
  for (const other of document.querySelectorAll(".race")) other.hidden = other !== race;
  for (const link of document.querySelectorAll(".races a[href^='#']")) {
    link.setAttribute("aria-current", link.hash === `#${race.id}`);
  }
  if (maps.has(race)) return;
  maps.set(race, new JumpMap(race.querySelector(".chart-room")));
  wireFinder(race);
  wireFleets(race);
  wireTree(race);
}

function showCard(race, card) {
  race.querySelector("article:not([hidden])").hidden = true;
  card.hidden = false;
  card.parentElement.scrollTop = 0;
  maps.get(race).show(card);
}

// Parses a race's markup, in which every name is escaped like the rest of the page.
function unpack(packed) {
  const race = document.createRange().createContextualFragment(packed.textContent).firstElementChild;
  packed.replaceWith(race);
  return race;
}

function findByID(id) {
  if (!id) return null;
  const holds = (packed) => packed.textContent.includes(` id="${id}"`);
  const packed = document.getElementById(id) ? null : [...document.querySelectorAll(".packed")].find(holds);
  if (packed) unpack(packed);
  return document.getElementById(id);
}

function firstRace() {
  const first = document.querySelector(".race, .packed");
  return first?.matches(".packed") ? unpack(first) : first;
}

// What is shown depends on the address alone, so that Back leads to the page as it was.
export function showAddress() {
  const target = findByID(location.hash.slice(1));
  const present = target && document.querySelector(".race:not([hidden])");
  const race = target?.closest(".race") ?? present ?? firstRace();
  if (race) {
    showRace(race);
    showCard(race, target?.matches("article") ? target : race.querySelector(".summary"));
  }
  return target;
}

export function followAddress() {
  const target = showAddress();
  (target?.closest(".theatre") ?? target)?.scrollIntoView();
  target?.focus({ preventScroll: true });
}

addEventListener("hashchange", followAddress);
// A link to where we already are changes no hash, and must still lead there.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") !== location.hash) return;
  event.preventDefault();
  followAddress();
});

followAddress();
addEventListener("load", () => {
  // The browser has by now made its own jump to a linked card, past the map.
  followAddress();
  requestAnimationFrame(() => setTimeout(() => performance.mark("ready")));
});
