// The form as it stood before each change, for Undo and Redo.

const MOST_STEPS = 200;

export class History extends EventTarget {
  #form;
  #now = [];
  #run = null;
  past = [];
  future = [];

  constructor(form) {
    super();
    this.#form = form;
    this.settle();
  }

  /** The form has changed. Changes in one `run`, such as typing in a field, are undone together. */
  record(run = null) {
    const before = this.#now;
    this.settle();
    if (!firstChange(before, this.#now)) return;
    if (run === null || run !== this.#run) this.past = [...this.past, before].slice(-MOST_STEPS);
    [this.#run, this.future] = [run, []];
    this.dispatchEvent(new Event("change"));
  }

  endRun() {
    this.#run = null;
  }

  /** Take the form as it is now, as part of the last step. */
  settle() {
    // Every step shares one copy of a long text, such as a file of boards.
    const known = new Map(this.#now.map(([, value]) => [value, value]));
    this.#now = [...new FormData(this.#form)].map(([name, value]) => [name, known.get(value) ?? value]);
  }

  /** `restore` puts fields on the screen, and says if it could. Resolves to a setting that changed. */
  async step(back, restore) {
    const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
    if (!from.length) return null;
    const [before, fields] = [this.#now, new FormData()];
    for (const [name, value] of from.at(-1)) fields.append(name, value);
    if (!(await restore(fields))) return null;
    from.pop();
    to.push(before);
    this.endRun();
    this.settle();
    this.dispatchEvent(new Event("change"));
    return firstChange(before, this.#now);
  }
}

function firstChange(before, after) {
  const [old, now] = [before, after].map((fields) => {
    const values = new Map();
    for (const [name, value] of fields) values.set(name, (values.get(name) ?? "") + value);
    return values;
  });
  return [...now.keys(), ...old.keys()].find((name) => old.get(name) !== now.get(name));
}
