// The marks that are drawn on a Domino Logic board. A cell is [row, column], and one unit wide.

function shape(name, className, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries({ class: className, ...attributes })) {
    element.setAttribute(key, value);
  }
  return element;
}

export function outline([[row, column], [lastRow, lastColumn]], className, inset = 0.06) {
  return shape("rect", className, {
    x: column + inset,
    y: row + inset,
    width: lastColumn - column + 1 - 2 * inset,
    height: lastRow - row + 1 - 2 * inset,
    rx: 0.16,
  });
}

export function shade([row, column]) {
  return shape("rect", "shaded", { x: column, y: row, width: 1, height: 1 });
}

// On the edge between a placement's two cells.
export function cross([[row, column], [lastRow, lastColumn]], className) {
  const [x, y] = [(column + lastColumn + 1) / 2, (row + lastRow + 1) / 2];
  return shape("path", className, { d: `M${x - 0.1} ${y - 0.1}l.2 .2m0 -.2l-.2 .2` });
}
