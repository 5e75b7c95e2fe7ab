import type { Game } from "../../referee/game.ts";
import { isPerson } from "../../referee/server.ts";
import type { Meeting } from "../commentary/commentary.ts";
import type { BoardSet } from "../rules/boards.ts";
import type { Lineup, Play, Roster } from "../rules/chronicle.ts";
import type { Match } from "../rules/match.ts";
import { each, SEATS, type Seat, type Side } from "../rules/seats.ts";
import type { View } from "../rules/view.ts";
import type { Colour } from "../text/words.ts";

export interface Colours {
  name: string;
  colour: Colour;
  crestId?: string;
}

/** A match with all that surrounds it, from its lobby to its result. */
export interface Fixture {
  type: "practice" | "friendly" | "challenge" | "cup";
  windowMs: number;
  boardSet: BoardSet;
  teams: Record<Side, Colours & { teamId?: string; captain?: string | null }>;
  roster: Roster;
  /** The seats at kick-off. */
  lineup: Lineup;
  /** In a friendly, who gets the seats that nobody took. */
  fill: "share" | "bot";
  ready: Side[];
  cup?: { id: string; name: string; teamsLeft: number; kickoff: Side };
  lastMeeting?: Meeting;
  /** Null until the kick-off. */
  match: Match | null;
  salt: string;
  call: number;
  plays: number;
  lapsesInARow: number;
  lapses: Record<string, number>;
  /** Those whose latest call lapsed. */
  missing: string[];
  /** Those who were called last time, but did not make the move. */
  outpaced: string[];
  /** Everyone who has held a seat, since nobody plays for both teams. */
  played: Record<Side, string[]>;
  /** Empty Seeker cells that each team has seen through its Omnioculars. */
  hints: Record<Side, string[]>;
}

export interface Comment {
  comment: string;
  by: string;
}

export type FixtureEvent = Play | Comment;

/** A call as it stood when it was made. */
export interface Calling {
  view: View;
  seats: Lineup;
  /** Left out when nobody is to answer: the bot plays on, or the match has paused. */
  call?: number;
}

export type FixturePost =
  | { show: "lobby" | "opening" | "result" }
  | ({ show: "call" } & Calling)
  | ({ show: "move"; plays: number } & Calling)
  | ({ show: "comment" } & Comment)
  | { show: "suggestion"; seat: Seat; player: string };

export type MatchGame = Game<Fixture, FixtureEvent, FixturePost>;

export const TURN = "turn";
export const LOBBY = "lobby";

export function newFixture(
  given: Pick<Fixture, "type" | "windowMs" | "boardSet" | "teams"> & Partial<Fixture>,
): Fixture {
  return {
    ...{
      roster: { seats: each(SEATS, () => null), incoming: {} },
      lineup: each(SEATS, () => null),
      fill: "share",
      ready: [],
    },
    ...{ match: null, salt: "", call: 0, plays: 0, lapsesInARow: 0, lapses: {}, missing: [], outpaced: [] },
    ...{ played: { home: [], away: [] }, hints: { home: [], away: [] } },
    ...given,
  };
}

export const titleOf = ({ teams }: Pick<Fixture, "teams">): string => `${teams.home.name} – ${teams.away.name}`;

export const peopleIn = (seats: Lineup, which: readonly Seat[]): string[] => [
  ...new Set(which.map((seat) => seats[seat]).filter(isPerson)),
];

export const calledPeople = ({ match, roster }: Fixture): string[] => peopleIn(roster.seats, match?.phase.called ?? []);

export const seatsHeld = ({ roster }: Fixture, userId: string): Seat[] =>
  SEATS.filter((seat) => roster.seats[seat] === userId);

export const isPlay = (event: FixtureEvent): event is Play => "move" in event;
