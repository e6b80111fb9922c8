// Keeps the map's labels off each other and off the systems.

const DOT = 7; // half the room that a system takes
const ALWAYS_LABELLED = 3;

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Each label has the shifts that it may take: none, then to the right or the left of its system.
export function measureLabels(place) {
  return [...place.querySelectorAll(".label")].map((node) => {
    const { x, y, width, height } = node.getBBox();
    const [aside, level] = [width / 2 + 2 * DOT, -y - height / 2];
    return { node, x, y, width, height, shifts: [[0, 0], [aside, level], [-aside, level]] };
  });
}

// Places come most notable first, and a label with no room is hidden. The first few may cover a system instead.
export function placeLabels(places, scale, chosen) {
  const dots = places.map(({ x, y }) => {
    return { left: x * scale - DOT, right: x * scale + DOT, top: y * scale - DOT, bottom: y * scale + DOT };
  });
  const taken = [];
  places.forEach((place, rank) => {
    for (const { node, x, y, width, height, shifts } of place.labels) {
      const boxes = shifts.map(([dx, dy]) => {
        const [left, top] = [place.x * scale + x + dx, place.y * scale + y + dy];
        return { dx, dy, left: left - 3, right: left + width + 3, top: top + 1, bottom: top + height - 1 };
      });
      const free = boxes.filter((box) => !taken.some((other) => overlap(box, other)));
      const clear = free.find((box) => !dots.some((dot) => overlap(box, dot)));
      const box = clear ?? (rank < Math.max(chosen, ALWAYS_LABELLED) ? free[0] : undefined);
      if (box) taken.push(box);
      node.classList.toggle("crowded", !box);
      node.setAttribute("transform", `translate(${box?.dx ?? 0} ${box?.dy ?? 0})`);
    }
  });
}
