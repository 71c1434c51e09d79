// A solver's marks on a Domino Logic board, with undo. A placement is its index in the page's list.

const UNDO_STEPS = 300;
const NO_MARKS = { laid: [], struck: [], found: [] };

export class Work {
  history = [];
  #lastSeen = null; // What the storage held when this tab last read or wrote it.

  constructor({ player, grid, placements, given }) {
    this.placements = placements;
    this.tiles = placements.map((cells) =>
      cells.map(([row, column]) => grid[row][column]).sort((a, b) => a - b).join("-"),
    );
    this.tileCount = grid.flat().filter((face) => face !== null).length / 2;
    this.numbers = new Map(placements.map((cells, number) => [cells.join(" "), number]));
    this.given = given.map((cells) => this.between(...cells));
    this.storageKey = `dominopress/player/${player}/board/${JSON.stringify(grid)}`;
    this.#takeOver(`dominopress/board/${JSON.stringify(grid)}`);
    this.#set(NO_MARKS);
    this.catchUp();
    this.history = [];
  }

  // The placement on two cells, or undefined unless they are neighbors.
  between(cell, other) {
    return this.numbers.get(`${cell} ${other}`) ?? this.numbers.get(`${other} ${cell}`);
  }

  covering(cell) {
    return this.laid.find((number) => this.placements[number].some((it) => `${it}` === `${cell}`));
  }

  // Whether it would cover a cell of a tile that the book draws in. Those never move.
  touchesGiven(number) {
    const taken = this.given.flatMap((it) => this.placements[it]).map(String);
    return this.placements[number].some((cell) => taken.includes(`${cell}`));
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

  get tiled() {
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

  get isBlank() {
    return this.laid.length === this.given.length && !this.struck.length && !this.found.length;
  }

  startAgain() {
    this.#advance(NO_MARKS);
    this.#store();
  }

  undo() {
    Object.assign(this, this.history.pop());
    this.#store();
  }

  // All of a player's tabs work on one set of marks. Another tab's change is a step like any
  // other, so Undo takes back the last move, wherever it was made. Says whether there was one.
  catchUp() {
    try {
      const text = localStorage.getItem(this.storageKey);
      if (text === this.#lastSeen) return false;
      this.#lastSeen = text;
      const { laid, struck, found } = JSON.parse(text) ?? NO_MARKS;
      const known = (number) => number in this.placements;
      const tilings = found.map((tiling) => spelled(tiling.split(",")));
      this.#advance({ laid: laid.filter(known), struck: struck.filter(known), found: tilings });
      return true;
    } catch {
      return false;
    }
  }

  get #marks() {
    return { laid: this.laid, struck: this.struck, found: this.found };
  }

  #advance(marks) {
    this.history = [...this.history.slice(1 - UNDO_STEPS), this.#marks];
    this.#set(marks);
  }

  #set(marks) {
    Object.assign(this, marks);
    this.laid = [...this.given, ...this.laid.filter((number) => !this.touchesGiven(number))];
  }

  #change(laid, struck) {
    this.#advance({ laid, struck });
    if (this.tiled) this.found = [...new Set([...this.found, spelled(this.laid)])];
    this.#store();
  }

  // A browser may refuse storage, or have it full. The board then still works, until a reload.
  #store() {
    const text = JSON.stringify(this.#marks);
    try {
      localStorage.setItem(this.storageKey, text);
      this.#lastSeen = text;
    } catch {}
  }

  // Release 1.0.0 kept marks under no one's name. They go to the first player to open the board.
  #takeOver(namelessKey) {
    try {
      const text = localStorage.getItem(namelessKey);
      if (text) localStorage.setItem(this.storageKey, text);
      localStorage.removeItem(namelessKey);
    } catch {}
  }
}

// A tiling as the server knows it: its placements' numbers, rising.
const spelled = (numbers) => [...numbers].sort((a, b) => a - b).join(",");
const without = (numbers, unwanted) => numbers.filter((number) => !unwanted.includes(number));
