// A list of usual values with a last choice for one's own: a drawn shape, or a custom size.
// One's own is set aside while a listed one is tried, and comes back when it is chosen again.

import { drawMask } from "./mask.js";

const form = document.getElementById("draft");
const byId = (id) => document.getElementById(id);
const asides = () => [...form.querySelectorAll("[name$='.aside']")];
const STORE = `aside ${form.getAttribute("action")}`;

/** Puts the chosen value in its field. False if there is none of one's own to put there yet. */
export function pick(select) {
  const input = byId(select.dataset.picks);
  const value = select.value || form.elements[`${input.name}.aside`].value;
  if (!value && select.dataset.customAction) return false;
  const custom = input.closest("[data-custom]");
  custom.hidden = Boolean(select.value);
  input.value = value || input.value;
  if (custom.hidden) return true;
  const mask = custom.querySelector(".mask");
  if (mask) drawMask(mask);
  else (input.focus(), input.select());
  return true;
}

export function keepAsides() {
  for (const select of form.querySelectorAll("[data-picks]")) {
    const aside = form.elements[`${select.dataset.picks}.aside`];
    if (!select.value) aside.value = byId(select.dataset.picks).value;
    const reminder = select.parentNode.querySelector("[data-aside]");
    if (reminder) reminder.hidden = !(select.value && aside.value);
  }
}

// They are no part of the book, so the tab keeps them across a reload.
export function storeAsides(revision) {
  const values = asides().map(({ name, value }) => [name, value]);
  sessionStorage.setItem(STORE, JSON.stringify({ revision: String(revision), values }));
}

export function recallAsides() {
  const stored = JSON.parse(sessionStorage.getItem(STORE));
  if (stored?.revision !== form.dataset.revision) return;
  for (const [name, value] of stored.values) if (form.elements[name]) form.elements[name].value = value;
}
