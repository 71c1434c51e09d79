// Whatever changes a picture also brings it into view. On a phone, it is often off the screen.

export function revealStage() {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

// The page's fonts can wrap its heading anew, and so move the stage.
if (document.querySelector(".stage[data-reveal]")) document.fonts.ready.then(revealStage);

// Only what the reader chose moves the page: a request that polls has no such event.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (!detail.requestConfig.triggeringEvent) return;
  revealStage();
  const announcer = document.getElementById("step-announcer");
  const parts = [...document.querySelectorAll("#step-place, #step-sentence")];
  if (announcer) announcer.textContent = parts.map((part) => part.textContent).join(". ");
});

// Back and Next keep their places and the focus at either end of the walk, but lead nowhere.
document.addEventListener("click", (event) => {
  if (!event.target.closest(".stage-controls [aria-disabled]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
