// The review screen: turning pages by key, and keeping a comment that is half written.
"use strict";

// The arrow keys turn the pages, except while something is being typed.
document.addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "previous-spread", ArrowRight: "next-spread" }[event.key];
  const busy = event.target.closest("input, select, textarea, dialog");
  if (!id || busy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = document.getElementById(id);
  if (link.ariaDisabled !== "true") link.click();
});

// A comment that is being written keeps its text and its subject wherever the reviewer looks
// meanwhile: at other pages of the book, or at a puzzle's steps. It is kept in this tab until filed.
const commentForm = () => document.getElementById("comment-form");
const { draftKey } = commentForm().dataset;

function keepDraft(isSent = false) {
  const { elements: { about, text }, dataset: { filed } } = commentForm();
  const draft = { text: text.value, about: about.value, label: about.selectedOptions[0].text, filed, isSent };
  sessionStorage.setItem(draftKey, JSON.stringify(draft));
}

function showDraft() {
  const { elements: { about, text }, dataset: { filed } } = commentForm();
  const draft = JSON.parse(sessionStorage.getItem(draftKey));
  if (!draft) return;
  // The count of the user's own comments has risen, so the one that was sent has arrived.
  if (draft.isSent && draft.filed !== filed) return sessionStorage.removeItem(draftKey);
  const isListed = [...about.options].some((option) => option.value === draft.about);
  if (!isListed && !draft.text.trim()) return;
  if (!isListed) about.prepend(new Option(draft.label, draft.about));
  about.value = draft.about;
  if (text.value !== draft.text) text.value = draft.text;
}

document.addEventListener("input", ({ target }) => {
  if (target.form === commentForm()) keepDraft();
});
document.addEventListener("htmx:afterSwap", showDraft);
addEventListener("pageshow", showDraft);
showDraft();

// The buttons beside the comment take it along, so that deciding does not drop it.
document.addEventListener("submit", ({ target }) => {
  if (target.closest(".desk-side")) keepDraft(true);
}, true);
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.closest(".desk-side") || target === commentForm()) return;
  for (const name of ["about", "text"]) formData.set(name, commentForm().elements[name].value);
}, true);
