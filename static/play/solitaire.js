// Domino Solitaire: choosing between two ends, the keyboard, and focus. The server judges each move.

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const movesOf = (tile) => tile.dataset.moves.split(" ").filter(Boolean);
const liftedTile = () => find('.held[aria-pressed="true"]');

function prompt(text) {
  find("#prompt").textContent = text;
  find("#announcer").textContent = text;
}

// A tile that fits two different ends waits in the air until one of them is chosen.
function lift(tile) {
  for (const held of findAll(".held")) held.ariaPressed = held === tile ? "true" : null;
  const faces = tile ? movesOf(tile).map((move) => move.split("-")[0]) : [];
  for (const end of findAll(".end")) end.classList.toggle("offered", faces.includes(end.dataset.face));
  find("#moves").classList.toggle("choosing", Boolean(tile));
  prompt(tile ? "It fits two ways. Choose the open end to lay it on." : "Choose a tile to lay.");
  find(".end.offered")?.focus({ preventScroll: true });
}

function layOn(end) {
  const tile = liftedTile();
  if (!tile) return prompt("Choose a tile from your hand first.");
  const move = movesOf(tile).find((each) => each.startsWith(`${end.dataset.face}-`));
  if (!move) return prompt("That tile does not fit there. Choose one of the raised ends.");
  // It now fits one way only, so a click sends it. htmx ignores requestSubmit's submitter.
  tile.value = tile.dataset.moves = move;
  tile.click();
}

document.addEventListener("click", (event) => {
  const tile = event.target.closest("[data-moves]");
  const end = event.target.closest(".end");
  if (end) layOn(end);
  if (!tile || movesOf(tile).length < 2) return;
  event.preventDefault();
  lift(tile === liftedTile() ? null : tile);
});

function moveFocus(step) {
  const choices = findAll(liftedTile() ? ".end.offered" : "button.held:enabled");
  const at = choices.indexOf(document.activeElement);
  choices.at(at < 0 ? 0 : (at + step) % choices.length)?.focus();
}

document.addEventListener("keydown", (event) => {
  const inGame = event.target === document.body || event.target.matches("main, #game *");
  if (!inGame || event.ctrlKey || event.metaKey || event.altKey) return;
  const tile = liftedTile();
  if (event.key === "ArrowLeft") moveFocus(-1);
  else if (event.key === "ArrowRight") moveFocus(1);
  else if (event.key.toLowerCase() === "d") find("#draw")?.click();
  else if (event.key === "Escape" && tile) {
    lift(null);
    tile.focus();
  } else return;
  event.preventDefault();
});

// Each answer replaces the table and the hand, and with them whatever had the focus.
document.addEventListener("htmx:afterSettle", () => {
  const ends = findAll(".end").map((end) => end.ariaLabel);
  find("#announcer").textContent = [find("#prompt").textContent.trim(), ...ends].join(" ");
  (find("#onward") ?? find(".held.fits"))?.focus({ preventScroll: true });
});
