// A preset and a book file are copies of what this tab shows, whether or not that could be saved.

import { showProblems } from "./panels.js";

const byId = (id) => document.getElementById(id);

export function problemsIn(reply) {
  const holder = document.createElement("template");
  holder.innerHTML = reply.problem ?? "";
  return [...holder.content.children];
}

export async function downloadBookFile(saver, link) {
  try {
    const response = await saver.post(link.href);
    if (response.status === 422) return toast(problemsIn(await response.json())[0].querySelector("p").textContent);
    const [, encoded, quoted] = response.headers.get("Content-Disposition").match(/filename(?:\*=utf-8''(.+)|="(.+)")/);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: quoted ?? decodeURIComponent(encoded) }).click();
  } catch (error) {
    toast(`The book file was not exported. ${error.message}`);
  }
}

export function offerPresets(saver, note) {
  const dialog = byId("preset-form");
  const name = () => byId("name").value.trim().replace(/\s+/g, " ");
  const exists = () => [...byId("preset-names").options].some(({ value }) => value === name());
  const label = () => (byId("save-preset").textContent = exists() ? "Replace preset" : "Save preset");
  byId("name").addEventListener("input", label);
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    byId("save-preset").disabled = true;
    byId("preset-failed").hidden = true;
    try {
      const response = await saver.post(dialog.getAttribute("action"), { name: name(), replace: exists() });
      const reply = await response.json();
      const [homeless] = showProblems(problemsIn(reply), "preset");
      if (homeless) throw new Error(homeless.textContent);
      if (reply.problem) return;
      if (!exists()) byId("preset-names").append(new Option("", name()));
      label();
      byId("preset").close();
      note(reply.note);
    } catch (error) {
      Object.assign(byId("preset-failed"), { hidden: false, textContent: `The preset was not saved. ${error.message}` });
    } finally {
      byId("save-preset").disabled = false;
    }
  });
}
