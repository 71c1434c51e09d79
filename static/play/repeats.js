// One press makes one move. A move changes what lies under the pointer and what has the focus,
// so the second half of a double click, or a key that is held, would make another.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 24;

let last = null;

// Call it once for each press. Time and place decide, since not every browser counts taps.
export function isSecondClick({ timeStamp, clientX, clientY }) {
  const before = last;
  last = { timeStamp, clientX, clientY };
  if (!before || timeStamp - before.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(clientX - before.clientX, clientY - before.clientY) <= DOUBLE_CLICK_PX;
}

export function ignoreHeldKeys(makesAMove) {
  document.addEventListener("keydown", (event) => {
    if (!event.repeat || !makesAMove(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
