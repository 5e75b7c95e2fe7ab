import { type Random, shuffled } from "../../random.ts";

/**
 * Best first. A ballot lists teams in order of preference: one for a member, any number for a referee.
 * A team with a crest ranks above one without, and ties are drawn by lot.
 */
export function rankCrests(teams: { id: string; crestId?: string }[], ballots: string[][], random: Random): string[] {
  const points = ({ id, crestId }: (typeof teams)[number]): number =>
    crestId
      ? ballots.reduce((sum, ballot) => sum + (ballot.includes(id) ? teams.length - ballot.indexOf(id) : 0), 0)
      : -1;
  return shuffled(teams, random)
    .sort((a, b) => points(b) - points(a))
    .map(({ id }) => id);
}
