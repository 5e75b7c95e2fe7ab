export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];

/** Each position has its own board. */
export const POSITIONS = ["chasers", "beaters", "keeper", "seeker"] as const;
export type Position = (typeof POSITIONS)[number];

export const ROLES = ["chaser1", "chaser2", "chaser3", "beater1", "beater2", "keeper", "seeker"] as const;
export type Role = (typeof ROLES)[number];

export type Seat = `${Side}.${Role}`;

export const POSITION_OF: Record<Role, Position> = {
  chaser1: "chasers",
  chaser2: "chasers",
  chaser3: "chasers",
  beater1: "beaters",
  beater2: "beaters",
  keeper: "keeper",
  seeker: "seeker",
};

/** A record with one value for each key. */
export const each = <K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

export const seatsOf = (side: Side): Seat[] => ROLES.map((role): Seat => `${side}.${role}`);
export const SEATS: Seat[] = SIDES.flatMap(seatsOf);

export const other = (side: Side): Side => (side === "home" ? "away" : "home");
export const sideOf = (seat: Seat): Side => (seat.startsWith("home") ? "home" : "away");
export const roleOf = (seat: Seat): Role => seat.slice("home.".length) as Role;
export const positionOf = (seat: Seat): Position => POSITION_OF[roleOf(seat)];

export const LINE = each(SIDES, (side) =>
  each(POSITIONS, (position): readonly Seat[] => seatsOf(side).filter((seat) => positionOf(seat) === position)),
);
