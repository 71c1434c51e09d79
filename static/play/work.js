// A solver's marks on a Domino Logic board, with undo. A placement is its index in the page's list.

const UNDO_STEPS = 300;

export class Work {
  constructor({ grid, placements }) {
    this.placements = placements;
    this.tiles = placements.map((cells) =>
      cells.map(([row, column]) => grid[row][column]).sort((a, b) => a - b).join("-"),
    );
    this.tileCount = grid.flat().filter((face) => face !== null).length / 2;
    this.numbers = new Map(placements.map((cells, number) => [cells.join(" "), number]));
    this.storageKey = `dominopress/board/${JSON.stringify(grid)}`;
    Object.assign(this, { laid: [], struck: [], history: [], found: [] }, this.#stored());
  }

  // The placement on two cells, or undefined unless they are neighbors.
  between(cell, other) {
    return this.numbers.get(`${cell} ${other}`) ?? this.numbers.get(`${other} ${cell}`);
  }

  covering(cell) {
    return this.laid.find((number) => this.placements[number].some((it) => `${it}` === `${cell}`));
  }

  timesLaid(tile) {
    return this.laid.filter((number) => this.tiles[number] === tile).length;
  }

  // Whether no other tile lies on either of its cells.
  isFree(number) {
    return this.placements[number].every((cell) => [undefined, number].includes(this.covering(cell)));
  }

  openPlaces(tile) {
    return [...this.tiles.keys()].filter(
      (number) => this.tiles[number] === tile && !this.struck.includes(number) && this.isFree(number),
    );
  }

  get solved() {
    return new Set(this.laid.map((number) => this.tiles[number])).size === this.tileCount;
  }

  lay(number) {
    const rivals = this.placements[number].map((cell) => this.covering(cell));
    this.#change([...without(this.laid, rivals), number], without(this.struck, [number]));
  }

  strike(numbers) {
    this.#change(without(this.laid, numbers), [...without(this.struck, numbers), ...numbers]);
  }

  erase(numbers) {
    this.#change(without(this.laid, numbers), without(this.struck, numbers));
  }

  undo() {
    if (this.history.length) [this.laid, this.struck] = this.history.pop();
    this.#store();
  }

  #change(laid, struck) {
    this.history = [...this.history.slice(1 - UNDO_STEPS), [this.laid, this.struck]];
    [this.laid, this.struck] = [laid, struck];
    if (this.solved) this.found = [...new Set([...this.found, `${[...laid].sort()}`])];
    this.#store();
  }

  // A browser may refuse storage, or have it full. The board then still works, until a reload.
  #store() {
    const { laid, struck, found } = this;
    try {
      localStorage.setItem(this.storageKey, JSON.stringify({ laid, struck, found }));
    } catch {}
  }

  #stored() {
    try {
      const { laid, struck, found } = JSON.parse(localStorage.getItem(this.storageKey));
      const known = (number) => number in this.placements;
      return { laid: laid.filter(known), struck: struck.filter(known), found: [...found] };
    } catch {
      return {};
    }
  }
}

const without = (numbers, unwanted) => numbers.filter((number) => !unwanted.includes(number));
