// Pages through an edition's PDF, two pages at a time. "#page-12" in the address opens that page.
"use strict";

(() => {
  const viewer = document.querySelector("[data-spreads]");
  const count = Number(viewer.dataset.pages);
  const leaves = viewer.querySelectorAll(".leaf");
  const slider = viewer.querySelector("[type=range]");
  const parts = viewer.querySelector("select");
  viewer.style.setProperty("--page-ratio", viewer.dataset.ratio);

  function address(page) {
    // Rounded up, so that a small resize does not fetch every page again.
    const width = Math.ceil((leaves[1].clientWidth * Math.max(devicePixelRatio, 1.5)) / 300) * 300;
    return viewer.dataset.spreads.replace(/\d+\.png$/, `${page}.png?width=${width}`);
  }

  function open(page) {
    const left = Math.min(Math.max(page, 0), count) & ~1;
    const shown = [left, left + 1].filter((number) => number >= 1 && number <= count);
    leaves.forEach((leaf, side) => {
      const present = shown.includes(left + side);
      leaf.classList.toggle("absent", !present);
      leaf.firstElementChild.alt = present ? `Page ${left + side}` : "";
      if (present) leaf.firstElementChild.src = address(left + side);
    });
    slider.value = left;
    viewer.querySelector("output").value = `Page${shown[1] ? "s" : ""} ${shown.join("–")} of ${count}`;
    viewer.dispatchEvent(new CustomEvent("spread", { bubbles: true, detail: { pages: shown } }));
  }

  function turnTo(page) {
    open(page);
    history.replaceState(null, "", `#page-${Math.max(1, slider.valueAsNumber)}`);
  }

  function followAddress() {
    const named = location.hash.match(/^#page-(\d+)$/);
    if (named) open(Number(named[1]));
    return named;
  }

  viewer.addEventListener("click", ({ target }) => {
    const leaf = target.closest(".leaf");
    const by = leaf ? (leaf === leaves[0] ? -2 : 2) : target.closest("[data-turn]")?.dataset.turn;
    if (by) turnTo(slider.valueAsNumber + Number(by));
  });
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -2, ArrowRight: 2 }[event.key];
    if (!by || event.altKey || event.metaKey || event.target.closest("input, textarea, select")) return;
    turnTo(slider.valueAsNumber + by);
  });
  slider.addEventListener("change", () => turnTo(slider.valueAsNumber));
  parts.addEventListener("change", () => {
    if (parts.value) turnTo(Number(parts.value));
    parts.value = "";
  });
  addEventListener("hashchange", () => followAddress() && viewer.scrollIntoView({ block: "nearest" }));
  if (!followAddress()) open(1);
})();
