import { Allowance } from "./allowance.ts";

const MINUTE_SECONDS = 60;

/** How much of something one address may have in a minute, and how much all of them together. */
export class Ration {
  readonly #forOne: number;
  readonly #forAll: number;
  readonly #all = new Allowance(MINUTE_SECONDS);
  readonly #byAddress = new Map<string, Allowance>();

  constructor(forOne: number, forAll: number) {
    this.#forOne = forOne;
    this.#forAll = forAll;
  }

  isSpent(address: string, now: number): boolean {
    return this.#all.isOverdrawn(now) || this.#byAddress.get(address)?.isOverdrawn(now) === true;
  }

  /** A negative amount gives back. */
  spend(address: string, amount: number, now: number): void {
    for (const [key, spent] of this.#byAddress) if (spent.isWhole(now)) this.#byAddress.delete(key);
    const own = this.#byAddress.get(address) ?? new Allowance(MINUTE_SECONDS);
    this.#byAddress.set(address, own);
    own.spend((amount * MINUTE_SECONDS) / this.#forOne, now);
    this.#all.spend((amount * MINUTE_SECONDS) / this.#forAll, now);
  }
}
