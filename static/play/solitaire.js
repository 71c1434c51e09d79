// Domino Solitaire: pairing a tile with an end, the keyboard, and focus. The server judges each move.
import { ignoreHeldKeys, isSecondClick } from "./repeats.js";

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const movesOf = (tile) => tile.dataset.moves.split(" ").filter(Boolean);
const moveOn = (tile, face) => movesOf(tile).find((move) => move.startsWith(`${face}-`));

// Half of a move, waiting for its other half: a tile that fits two ways, or an open end's face.
let chosen = {};

function prompt(text) {
  find("#prompt").textContent = text;
  find("#announcer").textContent = text;
}

function choose(half, text = "Choose a tile to lay.") {
  const { tile, face } = (chosen = half);
  for (const held of findAll("[data-moves]")) {
    held.ariaPressed = held === tile ? "true" : null;
    held.classList.toggle("offered", held === tile || Boolean(face && moveOn(held, face)));
  }
  // An end is both a ring on the table and a button under it.
  for (const end of findAll("[data-face]")) {
    const its = end.dataset.face;
    end.classList.toggle("offered", its === face || Boolean(tile && moveOn(tile, its)));
  }
  find("#moves").classList.toggle("choosing", Boolean(tile || face));
  prompt(text);
  find(tile ? ".end.offered" : ".held.offered")?.focus({ preventScroll: true });
}

function chooseEnd(face) {
  const { tile } = chosen;
  if (tile && moveOn(tile, face)) {
    chosen = { face };
    tile.click();
  } else if (tile) prompt("That tile does not fit there. Choose one of the raised ends.");
  else if (face === chosen.face) choose({});
  else if (findAll("[data-moves]").some((held) => moveOn(held, face))) {
    choose({ face }, "Choose the tile to lay on that end.");
  } else choose({}, "No tile in your hand fits that end.");
}

// A click that is let through sends the form, with the tile's value as the move.
function chooseTile(tile, click) {
  if (chosen.face && moveOn(tile, chosen.face)) {
    tile.value = moveOn(tile, chosen.face);
  } else if (chosen.face) {
    click.preventDefault();
    choose({}, "That tile does not fit that end. Choose a tile to lay.");
  } else if (movesOf(tile).length > 1) {
    click.preventDefault();
    if (tile === chosen.tile) choose({});
    else choose({ tile }, "It fits two ways. Choose the open end to lay it on.");
  }
}

// This runs before htmx sees the click. A key's click has no `detail`, and a draw is never a
// choice, so a player may draw as fast as they like.
document.addEventListener("click", (event) => {
  const control = event.target.closest("#moves :is(button, a, .open)");
  if (!control) return;
  const repeated = event.detail > 0 && (isSecondClick(event) || event.detail > 1);
  if (repeated && control.id !== "draw") {
    event.preventDefault();
    event.stopPropagation();
  } else if (control.matches("[data-face]")) chooseEnd(control.dataset.face);
  else if (control.matches("[data-moves]")) chooseTile(control, event);
}, true);

ignoreHeldKeys(({ key, target }) => ["Enter", " "].includes(key) && target.closest("#moves"));

function moveFocus(step) {
  const choices = findAll(chosen.tile ? ".end.offered" : "button.held:enabled");
  const at = choices.indexOf(document.activeElement);
  choices.at(at < 0 ? 0 : (at + step) % choices.length)?.focus();
}

document.addEventListener("keydown", (event) => {
  const inGame = event.target === document.body || event.target.matches("main, #game *");
  if (!inGame || event.ctrlKey || event.metaKey || event.altKey) return;
  const { tile, face } = chosen;
  if (event.key === "ArrowLeft") moveFocus(-1);
  else if (event.key === "ArrowRight") moveFocus(1);
  else if (event.key.toLowerCase() === "d") find("#draw")?.click();
  else if (event.key === "Escape" && (tile || face)) {
    choose({});
    tile?.focus();
  } else return;
  event.preventDefault();
});

// Each answer replaces the table and the hand, and with them whatever had the focus.
document.addEventListener("htmx:afterSettle", () => {
  chosen = {};
  const ends = findAll(".end").map((end) => end.ariaLabel);
  find("#announcer").textContent = [find("#prompt").textContent.trim(), ...ends].join(" ");
  (find("#onward") ?? find(".held.fits"))?.focus({ preventScroll: true });
});
