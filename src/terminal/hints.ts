export interface Hint {
  readonly line: string;
  readonly why: string;
}

/** A way through the sample campaign. Each line works after those before it, however the dice fall. */
export const TOUR: readonly Hint[] = [
  { line: "/character show", why: "Mira’s sheet" },
  { line: "/help", why: "every command, and the rules in brief" },
];

/** Which of the tour's lines is worth suggesting next. */
export class Hints {
  #left: readonly Hint[];

  constructor(tour: readonly Hint[]) {
    this.#left = tour;
  }

  get next(): Hint | undefined {
    return this.#left[0];
  }

  /** Drops the first hint for a command that has just been used. */
  used(path: string | undefined): void {
    const done = this.#left.findIndex(({ line }) => `${line} `.includes(`/${path} `));
    this.#left = this.#left.filter((_hint, index) => index !== done);
  }

  skip(): void {
    this.#left = this.#left.slice(1);
  }
}
