// Chooses the fleets to send to recover.

addEventListener("click", (event) => {
  if (event.target.id !== "choose-troubled") return;
  for (const box of document.querySelectorAll("tr[data-troubled]:not([hidden]) [type=checkbox]")) box.checked = true;
});
