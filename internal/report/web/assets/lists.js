// The finder, the list of fleets and the tree.

const MOST_MATCHES = 8;

// Forgives what a keyboard does to a name: case, accents and curly apostrophes.
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase().trim();
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function wireFinder(race) {
  const finder = race.querySelector(".finder");
  const [input, matches] = finder.children;
  let names;
  input.oninput = () => {
    names ??= [...race.querySelectorAll("[data-find]")].map((node) => {
      return { node, name: fold(node.textContent), id: node.dataset.id };
    });
    const wanted = fold(input.value);
    const rank = ({ node, name, id }) => {
      const shipsLast = node.dataset.find === "ship" ? 1 : 0;
      if (name === wanted || id === wanted) return shipsLast;
      return (name.startsWith(wanted) ? 2 : 4) + shipsLast;
    };
    const found = wanted ? names.filter(({ name, id }) => name.includes(wanted) || id === wanted) : [];
    found.sort((a, b) => rank(a) - rank(b));
    matches.replaceChildren();
    for (const { node } of found.slice(0, MOST_MATCHES)) {
      const link = element("a", { href: `#${node.closest("article").id}`, textContent: node.textContent });
      matches.appendChild(link).append(element("small", { textContent: node.dataset.find }));
    }
    if (wanted && !found.length) matches.append(element("span", { textContent: "This race has no such name or ID." }));
  };
  const clear = () => {
    input.value = "";
    matches.replaceChildren();
  };
  matches.onclick = () => setTimeout(clear);
  finder.onkeydown = (event) => {
    const stops = [input, ...matches.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === "Enter" && event.target === input) {
      stops[1]?.click();
    } else if (event.key === "Escape") {
      input.focus();
      clear();
    }
  };
}

export function wireFleets(race) {
  const list = race.querySelector(".fleets");
  const [input, choice, body] = ["[type=search]", "select", "tbody"].map((part) => list.querySelector(part));
  const rows = [...body.rows];
  const filter = () => {
    const words = fold(input.value).split(/\s+/);
    for (const row of rows) {
      const text = fold([...row.cells].map((cell) => cell.textContent).join(" "));
      row.hidden = !row.matches(choice.value) || !words.every((word) => text.includes(word) || word === row.dataset.id);
    }
    const shown = rows.filter((row) => !row.hidden).length;
    list.querySelector("[role=status]").textContent = `${shown} of ${rows.length}`;
  };
  input.oninput = filter;
  choice.onchange = filter;
  filter();

  const { compare } = new Intl.Collator("en", { numeric: true });
  const order = (a, b) => (a.dataset.rank ? a.dataset.rank - b.dataset.rank : compare(a.textContent, b.textContent));
  const heads = list.querySelectorAll("th");
  for (const head of heads) {
    head.onclick = () => {
      const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of heads) other.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      body.append(...[...rows].sort((a, b) => sign * order(a.cells[head.cellIndex], b.cells[head.cellIndex])));
    };
  }
}

export function wireTree(race) {
  for (const button of race.querySelectorAll("[data-fold]")) {
    button.onclick = () => {
      for (const branch of race.querySelectorAll(".tree details")) branch.open = button.dataset.fold === "open";
    };
  }
}
