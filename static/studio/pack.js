// Dragging a face pack's pictures into order.
"use strict";

let dragged = null;
const faceOf = (event) => event.target.closest?.(".face");

document.addEventListener("dragstart", (event) => (dragged = faceOf(event)));
document.addEventListener("dragend", () => {
  dragged = null;
  document.querySelector(".face.over")?.classList.remove("over");
});
document.addEventListener("dragover", (event) => {
  const face = dragged && faceOf(event);
  if (!face) return;
  event.preventDefault();
  document.querySelector(".face.over")?.classList.remove("over");
  face.classList.add("over");
});
document.addEventListener("drop", (event) => {
  const face = dragged && faceOf(event);
  if (!face) return;
  event.preventDefault();
  htmx.ajax("POST", dragged.dataset.move, { source: dragged, values: { place: face.dataset.place } });
});
