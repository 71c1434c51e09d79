// Solving Domino Logic by mouse, touch or keyboard. Checks and hints come from the server.
import { cross, outline, shade } from "./marks.js";
import { ignoreHeldKeys, isSecondClick } from "./repeats.js";
import { revealStage } from "./stage.js";
import { Work } from "./work.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHORTCUTS = { x: "rule-out", u: "undo", c: "check", h: "hint" };
const NO_MARKS = { wrong: [], in_the_way: [], cells: [], options: [], places: [], strikes: [] };

const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId("puzzle").textContent);
const work = new Work(puzzle);
const board = byId("board");
const cells = [...board.querySelectorAll(".cell")];
const stack = [...document.querySelectorAll(".tile-stack button")];
const opening = { title: byId("advice-title").textContent, text: byId("advice-text").textContent };

let advice = null; // The server's last word, until the board changes.
let chosen = null; // A cell that is waiting for its partner.
let pressed = null; // Where a drag began, and whether it rules out.
let tapped = null; // The cell that was tapped last.
let sought = null; // The stack's tile whose places are shown.

const cellOf = (element) => element?.dataset.cell?.split(",").map(Number);
const elementOf = (cell) => board.querySelector(`[data-cell="${cell}"]`);
const rulingOut = () => byId("rule-out").ariaPressed === "true";
const numbersOf = (placements) => placements.map((pair) => work.between(...pair));
const isSolved = () => work.tiled && work.found.length >= puzzle.solutions;

function standingAdvice() {
  if (!work.tiled) return opening;
  if (isSolved()) return { title: "Solved!", text: "Every tile of the set is in its place." };
  const title = `Tiling ${work.found.length} of ${puzzle.solutions} found`;
  return { title, text: "Move some tiles to find another, or ask for a hint." };
}

function render() {
  const shown = { ...NO_MARKS, ...(advice ?? standingAdvice()) };
  const twice = (number) => work.timesLaid(work.tiles[number]) > 1;
  const options = [...shown.options, ...work.openPlaces(sought).map((it) => work.placements[it])];
  byId("under").replaceChildren(
    ...shown.cells.map(shade),
    ...work.laid.map((it) => outline(work.placements[it], twice(it) ? "laid twice" : work.given.includes(it) ? "laid given" : "laid")),
  );
  byId("over").replaceChildren(
    ...options.map((pair) => outline(pair, "option", pair[0][0] === pair[1][0] ? 0.1 : 0.14)),
    ...(shown.reveal ? [] : shown.places).map((pair) => outline(pair, "proposed")),
    ...shown.wrong.map((pair) => outline(pair, "wrong")),
    ...shown.in_the_way.map((pair) => outline(pair, "in-the-way")),
    ...work.struck.filter((it) => work.isFree(it)).map((it) => cross(work.placements[it], "struck")),
    ...shown.strikes.map((pair) => cross(pair, "to-strike")),
  );
  board.classList.toggle("solved", isSolved());
  renderCells();
  renderStack();
  renderAdvice(shown);
  byId("undo").ariaDisabled = !work.history.length;
  byId("clear").ariaDisabled = work.isBlank;
}

const nameOf = (tile) => stack.find((button) => button.dataset.tile === tile).dataset.name;

function renderCells() {
  for (const element of cells) {
    const tile = work.tiles[work.covering(cellOf(element))];
    element.classList.toggle("chosen", element.dataset.cell === `${chosen}`);
    element.ariaLabel = element.dataset.name + (tile ? `, in the ${nameOf(tile)}` : "");
  }
}

function renderStack() {
  for (const button of stack) {
    const times = work.timesLaid(button.dataset.tile);
    button.className = ["", "ticked", "twice"][Math.min(times, 2)];
    button.ariaLabel = button.dataset.name + ["", ", laid", ", laid twice"][Math.min(times, 2)];
    button.ariaPressed = button.dataset.tile === sought;
  }
  byId("laid-count").textContent = `${work.laid.length} of ${work.tileCount} laid`;
}

// What the button under a piece of advice says and does, if the advice has something to do.
function offerOf({ wrong, in_the_way, places, strikes, reveal }) {
  if (reveal) return { label: "Show the domino" };
  const unwanted = [...wrong, ...in_the_way];
  if (unwanted.length) return { label: "Take back", act: () => work.erase(numbersOf(unwanted)) };
  if (places.length) return { label: "Lay it", act: () => work.lay(numbersOf(places)[0]) };
  if (strikes.length) return { label: "Cross out", act: () => work.strike(numbersOf(strikes)) };
  return null;
}

function renderAdvice(shown) {
  const { title, text, wrong } = shown;
  // Writing the same words again would have a screen reader repeat them after every move.
  if (byId("advice-text").textContent !== text) byId("advice-text").textContent = text;
  if (byId("advice-title").textContent !== title) byId("advice-title").textContent = title;
  byId("advice").classList.toggle("bad", wrong.length > 0);
  byId("advice").classList.toggle("good", isSolved());
  byId("found-count").textContent = `Tilings found: ${work.found.length} of ${puzzle.solutions}`;
  const offer = offerOf(shown);
  byId("apply").hidden = !offer;
  byId("apply").textContent = offer?.label ?? "";
}

// Catching up first keeps this tab from writing over a move that it has not yet heard of.
function change(edit = () => {}) {
  work.catchUp();
  edit();
  advice = chosen = sought = null;
  render();
}

// Joining two cells a second time takes the mark away again.
function join(cell, other, strikes) {
  const number = work.between(cell, other);
  if (number === undefined) return false;
  if (work.touchesGiven(number)) {
    change();
    byId("announcer").textContent = "That domino is given, and stays where it is.";
    return true;
  }
  const again = (strikes ? work.struck : work.laid).includes(number);
  change(() => (again ? work.erase([number]) : strikes ? work.strike([number]) : work.lay(number)));
  const deed = again ? "Took back" : strikes ? "Ruled out" : "Laid";
  byId("announcer").textContent = `${deed} the ${nameOf(work.tiles[number])}.`;
  return true;
}

function lift(cell) {
  const number = work.covering(cell);
  return number !== undefined && join(...work.placements[number], false);
}

function tap(cell, strikes) {
  if (chosen && join(chosen, cell, strikes)) return;
  if (!strikes && lift(cell)) return;
  chosen = `${chosen}` === `${cell}` ? null : cell;
  renderCells();
}

// A finger's events keep the element that it first touched as their target.
const cellUnder = (event) => cellOf(document.elementFromPoint(event.clientX, event.clientY));

board.addEventListener("pointerdown", (event) => {
  const cell = event.isPrimary && cellUnder(event);
  pressed = cell ? { cell, strikes: rulingOut() || event.button === 2 } : null;
});
board.addEventListener("pointermove", (event) => {
  // A finger that moves is scrolling the page, so only a mouse drags.
  const cell = pressed && event.pointerType === "mouse" && cellUnder(event);
  if (cell && join(pressed.cell, cell, pressed.strikes)) pressed = null;
});
document.addEventListener("pointerup", (event) => {
  if (pressed && `${cellUnder(event)}` === `${pressed.cell}`) {
    // The second half of a double click would lift the tile that the first half laid.
    const repeated = isSecondClick(event) && `${tapped}` === `${pressed.cell}`;
    if (!repeated) tap(pressed.cell, pressed.strikes);
    tapped = pressed.cell;
  }
  pressed = null;
});
board.addEventListener("pointercancel", () => (pressed = null));
board.addEventListener("contextmenu", (event) => event.preventDefault());

// The board is one stop for the Tab key: the cell that had the focus last.
document.addEventListener("focusin", ({ target }) => {
  if (cellOf(target)) for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
});

// Arrows jump over a shaped board's holes.
function nextCell([row, column], [down, across]) {
  do [row, column] = [row + down, column + across];
  while (puzzle.grid[row]?.[column] === null);
  return [row, column];
}

ignoreHeldKeys(({ key, shiftKey, target }) => {
  const lays = ["Enter", " "].includes(key) || (shiftKey && key in ARROWS);
  return lays && target.closest(".solving");
});

board.addEventListener("keydown", (event) => {
  const cell = cellOf(event.target);
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const next = nextCell(cell, ARROWS[event.key]);
    if (event.shiftKey || `${chosen}` === `${cell}`) join(cell, next, rulingOut());
    elementOf(next)?.focus();
  } else if (event.key === "Enter" || event.key === " ") tap(cell, rulingOut());
  else if (event.key === "Delete" || event.key === "Backspace") lift(cell);
  else if (event.key === "Escape") change();
  else return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const held = event.ctrlKey || event.metaKey;
  const id = held ? key === "z" && "undo" : !event.altKey && SHORTCUTS[key];
  if (!id || !(event.target === document.body || event.target.closest("main"))) return;
  event.preventDefault();
  byId(id).click();
});

function marks() {
  const found = work.found.map((tiling) => ["found", tiling]);
  return `${new URLSearchParams([["laid", work.laid], ["struck", work.struck], ...found])}`;
}

async function consult({ currentTarget: button }) {
  const asked = marks();
  button.classList.add("htmx-request");
  try {
    const response = await fetch(`${button.dataset.url}?${asked}`);
    // The sign-in has expired. Reloading leads through it and back, and the marks are kept.
    if (response.redirected) return location.reload();
    const answer = await response.json();
    // 202 says that the solver is still starting. Any move or other advice meanwhile ends the wait.
    if (response.status === 202) setTimeout(() => advice === answer && button.click(), 1500);
    // Advice about a board that has changed meanwhile would mislead.
    if (asked === marks()) [advice, sought] = [answer, null];
    render();
    byId("advice").scrollIntoView({ block: "nearest" });
    revealStage();
  } catch {
    toast("No answer came. Check that Dominopress is running.");
  }
  button.classList.remove("htmx-request");
}

function apply() {
  if (advice.reveal) {
    advice = { ...advice, text: advice.reveal, reveal: "" };
    return render();
  }
  change(offerOf(advice).act);
  byId("hint").focus({ preventScroll: true });
  revealStage();
}

async function startAgain() {
  if (work.isBlank) return;
  const question =
    puzzle.solutions > 1 && work.found.length
      ? "This clears all your marks on this board, and the tilings that you have found."
      : "This clears all your marks on this board.";
  if (!(await ask(question, "Start again"))) return;
  change(() => work.startAgain());
  revealStage();
}

byId("check").addEventListener("click", consult);
byId("hint").addEventListener("click", consult);
byId("apply").addEventListener("click", apply);
byId("undo").addEventListener("click", () => change(() => work.undo()));
byId("clear").addEventListener("click", startAgain);
byId("rule-out").addEventListener("click", () => (byId("rule-out").ariaPressed = !rulingOut()));
for (const button of stack) {
  button.addEventListener("click", () => {
    sought = sought === button.dataset.tile ? null : button.dataset.tile;
    render();
    if (sought) revealStage();
  });
}
// A page that comes back from the browser's history has heard of nothing meanwhile.
for (const name of ["storage", "pageshow"]) addEventListener(name, () => work.catchUp() && change());
render();
