// A grid of cells to click or drag over, kept in step with the shape's text.

const CELL = "#";
const HOLE = ".";
const LONGEST_SIDE = 40;

const textOf = (grid) => document.getElementById(grid.dataset.mask);

export function drawMask(grid) {
  const lines = textOf(grid).value.split("\n").map((line) => line.trimEnd()).filter(Boolean);
  const rows = lines.slice(0, LONGEST_SIDE);
  const width = Math.min(Math.max(3, ...rows.map((row) => row.length)), LONGEST_SIDE);
  // A ring of holes all round leaves room to grow.
  const padded = ["", ...rows, ""].map((row) => (HOLE + row.slice(0, width)).padEnd(width + 2, HOLE));
  grid.replaceChildren(...padded.map((row, r) => {
    const line = document.createElement("div");
    line.append(...[...row].map((mark, c) => Object.assign(document.createElement("button"), {
      type: "button",
      tabIndex: r === 1 && c === 1 ? 0 : -1,
      ariaLabel: `Row ${r + 1}, column ${c + 1}`,
      ariaPressed: String(mark === CELL),
    })));
    return line;
  }));
  countCells(grid);
}

export function countCells(grid) {
  const size = Number(document.getElementById(grid.dataset.mask.replace(/shape$/, "size")).value);
  const needed = (size + 1) * (size + 2);
  const drawn = grid.querySelectorAll("[aria-pressed=true]").length;
  const advice = drawn < needed ? `: add ${needed - drawn}` : `: remove ${drawn - needed}`;
  const count = grid.nextElementSibling;
  count.textContent = `${drawn} of ${needed} cells${drawn === needed ? "" : advice}`;
  count.classList.toggle("good", drawn === needed);
  count.classList.toggle("bad", drawn !== needed);
}

function paint(cell, filled) {
  const grid = cell.closest(".mask");
  cell.ariaPressed = String(filled);
  const rows = [...grid.children].map((line) =>
    [...line.children].map((each) => (each.ariaPressed === "true" ? CELL : HOLE)).join(""),
  );
  const used = rows.filter((row) => row.includes(CELL));
  const left = Math.min(...used.map((row) => row.indexOf(CELL)));
  const right = Math.max(...used.map((row) => row.lastIndexOf(CELL)));
  const kept = rows.slice(rows.indexOf(used[0]), rows.lastIndexOf(used.at(-1)) + 1);
  textOf(grid).value = kept.map((row) => row.slice(left, right + 1)).join("\n");
  countCells(grid);
  grid.dispatchEvent(new Event("painted", { bubbles: true }));
}

/** Adds a row or column on any side that has been painted up to, without moving the rest. */
function grow(grid) {
  const filled = (cells) => cells.some((cell) => cell.ariaPressed === "true");
  const lines = () => [...grid.children];
  const hole = (cell) => Object.assign(cell.cloneNode(), { ariaPressed: "false", tabIndex: -1 });
  for (const [end, add] of [["firstChild", "prepend"], ["lastChild", "append"]]) {
    if (grid.children.length < LONGEST_SIDE && filled([...grid[end].children])) {
      const line = document.createElement("div");
      line.append(...[...grid[end].children].map(hole));
      grid[add](line);
    }
    if (grid.firstChild.children.length < LONGEST_SIDE && filled(lines().map((line) => line[end]))) {
      for (const line of lines()) line[add](hole(line[end]));
    }
  }
  lines().forEach((line, r) =>
    [...line.children].forEach((cell, c) => (cell.ariaLabel = `Row ${r + 1}, column ${c + 1}`)),
  );
}

const cellOf = (event) => event.target.closest?.(".mask button");
let stroke = null;

document.addEventListener("pointerdown", (event) => {
  const cell = cellOf(event);
  if (!cell || event.pointerType !== "mouse" || event.button !== 0) return;
  stroke = { grid: cell.closest(".mask"), filled: cell.ariaPressed !== "true" };
  paint(cell, stroke.filled);
});
document.addEventListener("pointerover", (event) => {
  const cell = cellOf(event);
  if (cell && stroke && event.buttons === 1) paint(cell, stroke.filled);
});
document.addEventListener("pointerup", () => {
  if (!stroke) return;
  grow(stroke.grid);
  // The click that ends a stroke comes next, and must not undo it.
  setTimeout(() => (stroke = null));
});
document.addEventListener("click", (event) => {
  const cell = cellOf(event);
  if (!cell || stroke) return;
  paint(cell, cell.ariaPressed !== "true");
  grow(cell.closest(".mask"));
});
document.addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  if (!cell) return;
  const line = cell.parentNode;
  const column = [...line.children].indexOf(cell);
  const next = {
    ArrowLeft: cell.previousSibling,
    ArrowRight: cell.nextSibling,
    ArrowUp: line.previousSibling?.children[column],
    ArrowDown: line.nextSibling?.children[column],
  }[event.key];
  if (!next) return;
  event.preventDefault();
  [cell.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
});
