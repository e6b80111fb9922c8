// The navy's tree: choosing, searching, folding, and moving by mouse or keyboard.
// Each change is sent to the server, which adds it to the plan or says why not.

// Nodes such as "ship:7" name the items, so that all this outlasts a new copy of the screen.
const navy = { chosen: new Set(), unfolded: new Map(), carried: [], cursor: "", anchor: "" };

const ITEM = "[role=treeitem]";
const treeItems = () => [...document.querySelectorAll(`#navy-tree ${ITEM}`)];
const shownItems = () => treeItems().filter((item) => !item.closest("[hidden]"));
const itemOf = (node) => document.getElementById(node);
const groupOf = (item) => item.querySelector(":scope > [role=group]");
const parentOf = (item) => item.parentElement.closest(ITEM);

function unfold(item, open) {
  const group = groupOf(item);
  if (!group) return;
  item.ariaExpanded = open;
  group.hidden = !open;
}

function toggleFold(item, open = item.ariaExpanded !== "true") {
  navy.unfolded.set(item.id, open);
  unfold(item, open);
}

function choose(nodes) {
  for (const node of navy.chosen) itemOf(node)?.setAttribute("aria-selected", false);
  navy.chosen = new Set(nodes.filter(itemOf));
  for (const node of navy.chosen) itemOf(node).ariaSelected = true;
  showTools();
}

function carry(nodes) {
  for (const node of navy.carried) itemOf(node)?.classList.remove("carried");
  navy.carried = nodes.filter(itemOf);
  for (const node of navy.carried) itemOf(node).classList.add("carried");
  showTools();
}

function showTools() {
  const carrying = navy.carried.length ? `, ${navy.carried.length} picked up` : "";
  document.getElementById("navy-count").textContent = `${navy.chosen.size} chosen${carrying}`;
  for (const button of document.querySelectorAll("#navy-tools button")) {
    button.disabled = !navy.chosen.size || (button.id === "navy-drop" && !navy.carried.length);
  }
}

function setCursor(item) {
  itemOf(navy.cursor)?.setAttribute("tabindex", -1);
  navy.cursor = item.id;
  item.tabIndex = 0;
}

function moveCursor(item) {
  if (!item) return;
  setCursor(item);
  item.focus({ preventScroll: true });
  item.firstElementChild.scrollIntoView({ block: "nearest" });
}

// Chooses as a file manager does: Ctrl adds one, and Shift a run of items of one kind.
function chooseWith({ ctrlKey, metaKey, shiftKey }, item) {
  const anchor = itemOf(navy.anchor);
  if (shiftKey && anchor) {
    const shown = shownItems();
    const ends = [shown.indexOf(anchor), shown.indexOf(item)];
    const run = shown.slice(Math.max(Math.min(...ends), 0), Math.max(...ends) + 1);
    choose(run.filter(({ dataset }) => dataset.kind === anchor.dataset.kind).map(({ id }) => id));
    return;
  }
  navy.anchor = item.id;
  const others = [...navy.chosen].filter((node) => node !== item.id);
  if (!ctrlKey && !metaKey) choose([item.id]);
  else choose(navy.chosen.has(item.id) ? others : [...others, item.id]);
}

// Shows the items whose names hold every word, with the way down to them.
function search(text) {
  const words = fold(text).split(/\s+/).filter(Boolean);
  const items = treeItems();
  const matches = (item) => {
    const name = fold(item.querySelector(".name").textContent);
    return words.every((word) => name.includes(word) || item.id.endsWith(`:${word}`));
  };
  const found = new Set(words.length ? items.filter(matches) : []);
  const above = new Set();
  for (const item of found) {
    for (let up = parentOf(item); up && !above.has(up); up = parentOf(up)) above.add(up);
  }
  const within = new Set(found);
  for (const item of items) {
    if (within.has(parentOf(item))) within.add(item);
    item.hidden = words.length > 0 && !within.has(item) && !above.has(item);
    item.classList.toggle("found", found.has(item));
    unfold(item, above.has(item) || (navy.unfolded.get(item.id) ?? "open" in item.dataset));
  }
  document.getElementById("navy-none").hidden = !words.length || found.size > 0;
  const cursor = itemOf(navy.cursor);
  const first = [...found][0] ?? items[0];
  if (first && (!cursor || cursor.closest("[hidden]"))) setCursor(first);
}

function sendChange(verb, nodes, more = {}) {
  const form = document.getElementById("navy-tools");
  const fleet = itemOf(nodes[0])?.closest("[data-kind=fleet]")?.id ?? "";
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), verb, fleet, ...more });
  for (const node of nodes) body.append("node", node);
  visit(form.action, { body });
}

function drop(nodes, target) {
  carry([]);
  if (!nodes.length || nodes.includes(target.id)) return;
  navy.unfolded.set(target.id, true);
  sendChange("move", nodes, { target: target.id });
}

function pressInTree(event, item) {
  const step = (to) => {
    const shown = shownItems();
    const next = shown[Math.min(Math.max(to(shown.indexOf(item), shown.length), 0), shown.length - 1)];
    moveCursor(next);
    if (!event.ctrlKey && !event.metaKey) chooseWith(event, next);
  };
  const open = item.ariaExpanded === "true";
  const keys = {
    ArrowDown: () => step((at) => at + 1),
    ArrowUp: () => step((at) => at - 1),
    Home: () => step(() => 0),
    End: () => step((_, count) => count),
    ArrowRight: () => (open ? step((at) => at + 1) : toggleFold(item, true)),
    ArrowLeft: () => (open ? toggleFold(item, false) : step(() => shownItems().indexOf(parentOf(item)))),
    Enter: () => toggleFold(item),
    " ": () => chooseWith({ ctrlKey: true }, item),
    x: () => carry([...navy.chosen]),
    v: () => drop(navy.carried, item),
    Escape: () => carry([]),
    F2: () => document.getElementById("navy-name").focus(),
    "/": () => document.getElementById("navy-search").focus(),
  };
  if (event.altKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
}

function wireDragging(tree) {
  let over;
  const hover = (item) => {
    over?.classList.remove("over");
    over = item;
    over?.classList.add("over");
  };
  tree.ondragstart = (event) => {
    const item = event.target.closest(ITEM);
    if (!navy.chosen.has(item.id)) choose([item.id]);
    carry([...navy.chosen]);
    event.dataTransfer.setData("text/plain", navy.carried.join(" "));
  };
  tree.ondragover = (event) => {
    event.preventDefault();
    hover(event.target.closest(ITEM));
  };
  tree.ondrop = (event) => {
    event.preventDefault();
    const target = event.target.closest(ITEM);
    if (target) drop(navy.carried, target);
  };
  tree.ondragend = () => {
    hover(null);
    carry([]);
  };
}

export function wireNavy() {
  const tree = document.getElementById("navy-tree");
  if (!tree) return;
  tree.onclick = (event) => {
    const item = event.target.closest(ITEM);
    if (!item) return;
    moveCursor(item);
    if (event.target.matches(".twist")) toggleFold(item);
    else chooseWith(event, item);
  };
  tree.onkeydown = (event) => pressInTree(event, event.target.closest(ITEM));
  wireDragging(tree);

  const box = document.getElementById("navy-search");
  const chooseFound = () => {
    const found = [...tree.querySelectorAll(".found")];
    // A search for a class also finds the sub-fleet named after it, and only one kind can be moved at once.
    const kind = found.at(-1)?.dataset.kind;
    const alike = found.filter(({ dataset }) => dataset.kind === kind);
    choose(alike.map(({ id }) => id));
    moveCursor(alike[0]);
  };
  box.oninput = () => search(box.value);
  box.onkeydown = (event) => event.key === "Enter" && chooseFound();
  document.getElementById("navy-found").onclick = chooseFound;
  document.getElementById("navy-carry").onclick = () => carry([...navy.chosen]);
  document.getElementById("navy-drop").onclick = () => drop(navy.carried, itemOf(navy.cursor));
  document.getElementById("navy-tools").onsubmit = (event) => {
    event.preventDefault();
    sendChange(event.submitter.value, [...navy.chosen]);
  };

  search("");
  if (itemOf(navy.cursor)) setCursor(itemOf(navy.cursor));
  choose([...navy.chosen]);
  carry(navy.carried);
}
