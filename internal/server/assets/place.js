// Keeps the player's place while a screen is replaced by a newer copy of itself.
// These scripts are joined after those of the report's page, and use their names.

const fieldKey = (field) => field.id || `${field.form?.id}/${field.name}/${field.type === "checkbox" && field.value}`;
const KEPT_FIELDS = "main :is(input:not([type=hidden], [name=assume], [data-once]), select)";
const fields = () => [...document.querySelectorAll(KEPT_FIELDS)];
const scrollers = () => [...document.querySelectorAll("main :is(.scroll, .panel)")];

// Returns a function that puts the new screen as this one is.
export function rememberPlace() {
  const values = new Map(fields().map((field) => [fieldKey(field), { value: field.value, checked: field.checked }]));
  const unfolded = [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open }));
  const scrolled = scrollers().map((box) => box.scrollTop);
  const sorted = document.querySelector(".fleets [aria-sort]");
  const mapView = maps.get(document.querySelector(".race"))?.view;
  const { id: focusID, selectionStart, selectionEnd } = document.activeElement;
  const { scrollY: top } = window;

  return () => {
    for (const field of fields().filter((field) => values.has(fieldKey(field)))) {
      Object.assign(field, values.get(fieldKey(field)));
      if (!field.closest(".finder")) field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (const { id, open } of unfolded) document.getElementById(id)?.toggleAttribute("open", open);
    const head = sorted && document.querySelectorAll(".fleets th")[sorted.cellIndex];
    head?.click();
    if (sorted?.ariaSort === "descending") head?.click();
    const map = maps.get(document.querySelector(".race"));
    if (map && mapView) map.view = mapView;
    for (const [i, box] of scrollers().entries()) box.scrollTop = scrolled[i] ?? 0;
    const focused = focusID && document.getElementById(focusID);
    if (focused) focused.focus({ preventScroll: true });
    if (focused && typeof selectionStart === "number") focused.setSelectionRange(selectionStart, selectionEnd);
    scrollTo({ top });
  };
}
