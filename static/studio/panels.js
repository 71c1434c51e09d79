// What the form shows: its tabs, the fields that apply, and each refusal beside its field.

const form = document.getElementById("draft");
const byId = (id) => document.getElementById(id);

export const tabs = () => [...form.querySelectorAll("[role=tab]")];
export const currentTab = () => form.querySelector("[role=tab][aria-selected=true]");
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

export function showTab(chosen) {
  for (const tab of tabs()) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
  history.replaceState(null, "", `#${chosen.id.replace("tab-", "")}`);
}

export function showWhatApplies() {
  const fields = new FormData(form);
  const holds = (condition) => fields.get(condition.split("=")[0]) === condition.split("=")[1];
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !holds(part.dataset.when) && !part.querySelector("[aria-invalid]");
  }
  for (const part of form.querySelectorAll("[data-unless]")) part.hidden = holds(part.dataset.unless);
  for (const section of form.querySelectorAll("[data-section]")) {
    const imported = Boolean(fields.get(section.dataset.own)?.trim());
    section.classList.toggle("imported", imported);
    section.querySelector("[name$='.count']").placeholder = imported ? "All" : "";
    section.querySelector(".own-boards").hidden = !imported;
  }
}

/** The place for a setting's message: its own, or failing that its table's or section's. */
function slotFor(path) {
  for (const parts = path.split("."); parts.length; parts.pop()) {
    const slot = byId(`error-${parts.join(".")}`);
    if (slot) return slot;
  }
  return null;
}

/** `source` tells the preview's messages from a button's, so that each clears only its own. */
export function showProblems(problems, source) {
  for (const old of document.querySelectorAll(`.slot > [data-source=${source}]`)) old.remove();
  const homeless = [];
  for (const problem of problems) {
    const slot = slotFor(problem.dataset.problem);
    if (!slot) {
      homeless.push(problem);
      continue;
    }
    if ([...slot.children].some((shown) => shown.textContent === problem.textContent)) continue;
    slot.appendChild(problem.cloneNode(true)).dataset.source = source;
    const fold = slot.closest("details");
    if (fold) fold.open = true;
  }
  for (const slot of document.querySelectorAll(".slot")) {
    const control = byId(slot.id.replace("error-", ""));
    if (control?.matches("input, select, textarea")) control.ariaInvalid = slot.firstChild && "true";
  }
  for (const tab of tabs()) {
    const count = panelOf(tab).querySelectorAll(".problem").length;
    Object.assign(tab.lastChild, { hidden: !count, textContent: count });
  }
  showWhatApplies();
  return homeless;
}

export function goTo(id, { focus = true } = {}) {
  const target = byId(id) ?? slotFor(id);
  if (!target) return;
  const panel = target.closest(".panel");
  if (panel) showTab(byId(panel.getAttribute("aria-labelledby")));
  const fold = target.closest("details");
  if (fold) fold.open = true;
  const control = target.closest("[data-custom][hidden]") ? byId(`pick-${id}`) : target;
  if (focus) (control.querySelector("input:checked") ?? control).focus({ preventScroll: true });
  control.scrollIntoView({ block: "nearest" });
}
