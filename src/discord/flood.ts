const BURST = 100;
const EVERY_MS = 500;

/** Slows a member who floods, and nobody else: 100 commands at once, then two a second. */
export class FloodGate {
  /** When each member's allowance will be whole again. */
  readonly #wholeAt = new Map<string, number>();

  admits(member: string, now: number): boolean {
    for (const [other, at] of this.#wholeAt) {
      if (at > now) break;
      this.#wholeAt.delete(other);
    }
    const wholeAt = Math.max(this.#wholeAt.get(member) ?? now, now) + EVERY_MS;
    if (wholeAt - now > BURST * EVERY_MS) return false;
    this.#wholeAt.delete(member);
    this.#wholeAt.set(member, wholeAt);
    return true;
  }
}
