// Puts back what was typed on a page, when an expired sign-in took the user away from it.
// The server ends the returning address with #unsent or #interrupted. The text stays in this tab.
"use strict";

(() => {
  const { user, method } = document.currentScript.dataset;
  const KEY = "typed";
  const NOT_TYPED = ["hidden", "password", "submit", "button"];

  const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
  const isText = (field) => ["text", "textarea", "email", "url", "number"].includes(field.type);

  /** The page's fields, by a name that is the same when the page is loaded again. */
  function fields() {
    const found = new Map();
    for (const field of document.querySelectorAll("input, select, textarea")) {
      if (NOT_TYPED.includes(field.type) || field.readOnly) continue;
      const target = field.form?.getAttribute("action") ?? field.getAttribute("hx-post") ?? "";
      let key = [target.split(/[?#]/)[0], field.name || field.id, isTicked(field) ? field.value : ""].join(" ");
      while (found.has(key)) key += "+";
      found.set(key, field);
    }
    return found;
  }

  function isChanged(field) {
    if (isTicked(field)) return field.checked !== field.defaultChecked;
    if (field.options) {
      const shown = [...field.options].findIndex((option) => option.defaultSelected);
      return field.options.length > 0 && field.selectedIndex !== Math.max(shown, 0);
    }
    // A page that answers a form arrives with what the user had typed in that form.
    return field.value !== field.defaultValue || (method === "POST" && isText(field) && field.value !== "");
  }

  function remember() {
    const changed = [...fields()].filter(([, field]) => isChanged(field));
    const typed = changed.map(([key, field]) => (
      { key, value: field.value, checked: field.checked, isText: isText(field), isFile: field.type === "file" }
    ));
    sessionStorage.setItem(KEY, JSON.stringify({ user, typed }));
  }

  function putBack(field, { value, checked }) {
    if (isTicked(field)) field.checked = checked;
    else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
    const fold = field.closest("details:not(.menu)");
    if (fold) fold.open = true;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (!field.matches("[data-submit]")) field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function say(sentences, strays) {
    const notice = document.createElement("div");
    notice.className = "notice warn stack tight";
    notice.role = "alert";
    notice.append(Object.assign(document.createElement("p"), { textContent: sentences.join(" ") }));
    for (const { value } of strays) {
      notice.append(Object.assign(document.createElement("textarea"), { value, readOnly: true, ariaLabel: "What you typed" }));
    }
    document.querySelector("main").prepend(notice);
  }

  function restore(typed, wasSending) {
    const here = fields();
    const placed = typed.filter((each) => here.has(each.key) && !each.isFile);
    const strays = typed.filter((each) => !here.has(each.key) && each.isText && each.value);
    for (const each of placed) putBack(here.get(each.key), each);
    const sentences = [];
    if (wasSending) sentences.push("Your sign-in had expired, so that was not sent. Please send it again.");
    if (placed.length) sentences.push("What you typed is back in its place.");
    if (typed.some((each) => each.isFile)) sentences.push("Choose your files again.");
    if (strays.length) sentences.push("This text has no place on the page now, so copy it from here:");
    if (sentences.length) say(sentences, strays);
  }

  const kept = JSON.parse(sessionStorage.getItem(KEY));
  const reason = location.hash;
  sessionStorage.removeItem(KEY);
  addEventListener("pagehide", remember);
  if (reason === "#unsent" || reason === "#interrupted") {
    history.replaceState(history.state, "", location.pathname + location.search);
    addEventListener("load", () => restore(kept?.user === user ? kept.typed : [], reason === "#unsent"));
  }
})();
