import { setImmediate, setTimeout } from "node:timers/promises";
import type { Courier } from "./courier.ts";
import type { Referee } from "./referee.ts";

/** Games posting at once. It bounds the memory that pictures take. */
const WIDTH = 8;
/** After this long on one post, a game stops counting towards WIDTH, so a stuck channel holds up no other. */
const PATIENCE_MS = 1000;

/** Drawing holds the main thread, so the private answer gets a head start. */
const AFTER_ACKNOWLEDGEMENT_MS = 4;

interface Lane {
  since: number;
  /** Posts were queued since it last looked. */
  woken: boolean;
  inDoubt: boolean;
  failures: number;
}

/** Gives each game with posts its turn with the courier. Posts leave in order within a game. */
export class Outbox {
  readonly #referee: Referee;
  readonly #courier: Courier;
  readonly #lanes = new Map<string, Lane>();
  readonly #ready = new Set<string>();
  readonly #turns = new Set<Promise<void>>();
  #busy = 0;
  #open = false;

  constructor(referee: Referee, courier: Courier) {
    this.#referee = referee;
    this.#courier = courier;
  }

  /** Picks up what an earlier run left. The first post of each game may have gone out already. */
  async start(): Promise<void> {
    const where = { game: { ...this.#referee.within(), blocked: false } };
    const left = await this.#referee.store.read((db) => db.post.groupBy({ by: ["gameId"], where }));
    for (const { gameId } of left) this.wake(gameId, true);
    this.#open = true;
    this.#pump();
  }

  wake(gameId: string, inDoubt = false): void {
    const lane = this.#lanes.get(gameId);
    if (lane) {
      lane.woken = true;
      lane.inDoubt ||= inDoubt;
      return;
    }
    this.#lanes.set(gameId, { since: Date.now(), woken: true, inDoubt, failures: 0 });
    void setTimeout(AFTER_ACKNOWLEDGEMENT_MS).then(() => this.#queue(gameId));
  }

  #queue(gameId: string): void {
    this.#ready.add(gameId);
    this.#pump();
  }

  /** How long the game that has waited longest has had something to post. */
  get ageMs(): number {
    const [oldest] = this.#lanes.values();
    return oldest ? Date.now() - oldest.since : 0;
  }

  async idle(): Promise<void> {
    while (this.#open && this.#lanes.size > 0) await setTimeout(2);
  }

  /** Posts on their way get a moment to arrive. The rest wait in the database. */
  async stop(): Promise<void> {
    this.#open = false;
    await Promise.race([Promise.all(this.#turns), setTimeout(3000, undefined, { ref: false })]);
  }

  #pump(): void {
    for (const gameId of this.#ready) {
      const lane = this.#lanes.get(gameId);
      if (!this.#open || this.#busy >= WIDTH || !lane) return;
      this.#ready.delete(gameId);
      this.#busy++;
      const turn = this.#turn(gameId, lane).finally(() => this.#turns.delete(turn));
      this.#turns.add(turn);
      void Promise.race([turn, setTimeout(PATIENCE_MS, undefined, { ref: false })]).then(() => {
        this.#busy--;
        this.#pump();
      });
    }
  }

  async #turn(gameId: string, lane: Lane): Promise<void> {
    // Between two pictures, players get their answers.
    await setImmediate();
    lane.woken = false;
    try {
      const more = await this.#courier.deliver(gameId, lane.inDoubt);
      Object.assign(lane, { inDoubt: false, failures: 0 });
      if (more || lane.woken) this.#queue(gameId);
      else this.#lanes.delete(gameId);
    } catch (err) {
      if (this.#open) this.#referee.log.warn({ err, gameId }, "a post will be tried again");
      lane.inDoubt = true;
      void setTimeout(Math.min(60_000, 100 * 2 ** lane.failures++), undefined, { ref: false }).then(() =>
        this.#queue(gameId),
      );
    }
  }
}
