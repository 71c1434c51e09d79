// The arrow keys turn the pages, except while something is being typed.
"use strict";

document.addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "previous-spread", ArrowRight: "next-spread" }[event.key];
  const busy = event.target.closest("input, select, textarea, dialog");
  if (!id || busy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = document.getElementById(id);
  if (link.ariaDisabled !== "true") link.click();
});
