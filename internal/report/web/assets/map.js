// The jump map: pan, zoom, and the marks for a chosen fleet.

const SPACING = 140; // between neighbours, as in package starmap
const READABLE = 50; // pixels between neighbours
const MARGIN = 55;
const ARROW = "M-7-9 10 0-7 9Z";
const CROSS = "M-10-6-6-10 0-4 6-10 10-6 4 0 10 6 6 10 0 4-6 10-10 6-4 0Z";

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function draw(parent, tag, attributes) {
  const node = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export class JumpMap {
  places = new Map();
  focus = [];
  pointers = new Map();

  constructor(room) {
    this.svg = room.querySelector(".map");
    this.world = room.querySelector(".world");
    this.marks = room.querySelector(".marks");
    for (const node of room.querySelectorAll(".place")) {
      const { e: x, f: y } = node.transform.baseVal[0].matrix;
      this.places.set(node.dataset.id, { node, x, y, labels: measureLabels(node) });
    }
    for (const button of room.querySelectorAll("[data-key]")) {
      button.onclick = () => this.press(button.dataset.key);
    }
    this.listen();
    this.width = this.svg.clientWidth;
    new ResizeObserver(() => this.resize()).observe(this.svg);
  }

  resize() {
    if (!this.svg.clientWidth || this.svg.clientWidth === this.width) return;
    this.width = this.svg.clientWidth;
    this.frame();
  }

  // The view is what the app keeps when a new save replaces the map.
  get view() {
    return { x: this.x, y: this.y, scale: this.scale };
  }

  set view({ x, y, scale }) {
    this.look(0, 0, scale, x, y);
  }

  listen() {
    const { svg, pointers } = this;
    svg.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.press(event.key)) event.preventDefault();
    });
    // The wheel scrolls the page until the map has been clicked.
    svg.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !svg.matches(":focus-within")) return;
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, event);
    });
    svg.addEventListener("dragstart", (event) => event.preventDefault());
    svg.addEventListener("pointerdown", (event) => pointers.set(event.pointerId, event));
    svg.addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      svg.addEventListener(end, (event) => pointers.delete(event.pointerId));
    }
  }

  drag(event) {
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const last = this.pointers.get(event.pointerId);
    if (!last || (last.type === "pointerdown" && apart(last, event) < 5)) return;
    // Capturing also keeps the drag from ending in a click on a system.
    this.svg.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    const other = [...this.pointers.values()].find((finger) => finger !== event);
    if (other) this.zoom(apart(event, other) / apart(last, other) || 1, other);
    else this.pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }

  press(key) {
    const action = {
      ArrowLeft: () => this.pan(60, 0),
      ArrowRight: () => this.pan(-60, 0),
      ArrowUp: () => this.pan(0, 60),
      ArrowDown: () => this.pan(0, -60),
      "+": () => this.zoom(1.4),
      "=": () => this.zoom(1.4),
      "-": () => this.zoom(1 / 1.4),
      0: () => this.fit([...this.places.values()]),
    }[key];
    action?.();
    return Boolean(action);
  }

  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.world.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  zoom(factor, pointer) {
    const box = this.svg.getBoundingClientRect();
    const x = pointer ? pointer.clientX - box.left : box.width / 2;
    const y = pointer ? pointer.clientY - box.top : box.height / 2;
    this.look((x - this.x) / this.scale, (y - this.y) / this.scale, clamp(this.scale * factor, 0.002, 6), x, y);
  }

  // Puts a point of the world at a point of the screen.
  look(worldX, worldY, scale, x, y) {
    Object.assign(this, { scale, x: x - worldX * scale, y: y - worldY * scale });
    this.pan(0, 0);
    const size = clamp((scale * SPACING) / 60, 0.8, 1.1);
    this.world.style.setProperty("--symbol", size / scale);
    placeLabels([...new Set([...this.focus, ...this.places.values()])], scale / size, this.focus.length);
  }

  fit(places, least = 0) {
    const xs = places.length ? places.map((place) => place.x) : [0];
    const ys = places.length ? places.map((place) => place.y) : [0];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const { clientWidth: width, clientHeight: height } = this.svg;
    const scale = Math.min(
      Math.max(width - 2 * MARGIN, 1) / Math.max(right - left, least),
      Math.max(height - 2 * MARGIN, 1) / Math.max(bottom - top, least / 2),
      1.2,
    );
    this.look((left + right) / 2, (top + bottom) / 2, scale, width / 2, height / 2);
  }

  // With nothing chosen, takes the widest view that can be read: every system, those with fleets, or the most notable.
  frame() {
    const all = [...this.places.values()];
    const manned = all.filter(({ node }) => node.querySelector(".tallies"));
    for (const places of this.focus.length ? [this.focus] : [all, manned, all.slice(0, 1)]) {
      if (places === manned && !manned.length) continue;
      this.fit(places, Math.min(this.svg.clientWidth * 1.2, 6 * SPACING));
      if (this.scale * SPACING >= READABLE) return;
    }
  }

  // Marks the system, the route, the blocked links and the pins of a fleet's or a system's card.
  show(card) {
    this.marks.replaceChildren();
    this.svg.querySelector(".chosen")?.classList.remove("chosen");
    const here = this.places.get(card.dataset.system);
    here?.node.classList.add("chosen");
    this.focus = here ? [here] : [];
    const route = card.dataset.route?.split(" ") ?? [];
    for (let i = 1; i < route.length; i++) this.mark(route[i - 1], route[i], "route", "arrow", ARROW);
    for (const { dataset } of card.querySelectorAll("[data-from]")) {
      this.mark(dataset.from, dataset.to, "barred", "cross", CROSS);
    }
    const pins = Map.groupBy(card.querySelectorAll("[data-pin]"), ({ dataset }) => dataset.at);
    for (const [systemID, items] of pins) this.pin(systemID, items);
    this.frame();
  }

  // Writes beside a system what the fleet finds there, or that it runs dry there.
  pin(systemID, items) {
    const place = this.places.get(systemID);
    if (!place) return;
    const holder = draw(this.marks, "g", { transform: `translate(${place.x} ${place.y})` });
    const pin = draw(holder, "g", { class: "pin" });
    draw(pin, "circle", { r: 15 });
    items.forEach(({ dataset }, i) => {
      const y = 4 + 14 * (i - (items.length - 1) / 2);
      draw(pin, "text", { x: 20, y, class: dataset.tone }).textContent = dataset.pin;
    });
    this.focus.push(place);
  }

  mark(fromID, toID, lineClass, signClass, shape) {
    const [from, to] = [this.places.get(fromID), this.places.get(toID)];
    if (!from || !to) return;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`;
    draw(this.marks, "path", { class: lineClass, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
    draw(draw(this.marks, "g", { transform }), "path", { class: `sign ${signClass}`, d: shape });
    this.focus.push(from, to);
  }
}
