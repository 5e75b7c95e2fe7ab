import { capital, type Lang } from "../../text/lang.ts";
import type { Design } from "../rules/cards.ts";
import type { Effect } from "../rules/effect.ts";
import { english } from "./en/reading.ts";
import { french } from "./fr/reading.ts";
import type { Teller } from "./teller.ts";

const TELLERS: Record<Lang, Teller> = { en: english, fr: french };

const clauses = (effects: Effect[], teller: Teller): string =>
  effects.map((effect) => teller.clause(effect)).join(teller.words.andThen);

/** One effect, as one sentence or several. */
function sentences(effect: Effect, teller: Teller): string[] {
  if (effect.do === "if" && effect.effects.length > 0) {
    const otherwise = effect.otherwise ? [teller.words.otherwise + clauses(effect.otherwise, teller)] : [];
    return [teller.conditional(teller.condition(effect.if), clauses(effect.effects, teller)), ...otherwise];
  }
  if (effect.do !== "rule" || effect.rule.is !== "trigger") return [teller.clause(effect)];
  return run(effect.rule.effects, teller, teller.cue(effect));
}

/** Effects that belong together, after their opening words. */
const run = (effects: Effect[], teller: Teller, opening: string): string[] =>
  effects.flatMap((effect, index) =>
    sentences(effect, teller).map((text, part) =>
      part > 0 ? text : (index === 0 ? opening : teller.words.afterwards) + text,
    ),
  );

const written = (texts: string[]): string => texts.map((text) => `${capital(text)}.`).join(" ");

export const tell = (effects: Effect[], lang: Lang): string =>
  written(effects.flatMap((effect) => sentences(effect, TELLERS[lang])));

/** What the referee will do with a card, generated from its script and never from its text. */
export function readingOf({ script, automation, text }: Design, isThing: boolean, lang: Lang): string {
  if (automation === "manual" || !text.trim()) return "";
  const teller = TELLERS[lang];
  const { words } = teller;
  const body = script.effects.flatMap((effect, index) => {
    const previous = script.effects[index - 1];
    const afterTrigger = previous?.do === "rule" && previous.rule.is === "trigger";
    const once = effect.do !== "rule" || (afterTrigger && effect.lasts !== undefined);
    const opening = !once
      ? ""
      : afterTrigger || (isThing && (!previous || previous.do === "rule"))
        ? words.whenPlayed
        : isThing
          ? words.afterwards
          : "";
    return run([effect], teller, opening);
  });
  const abilities = script.abilities.map(
    ({ uses, effects }) => words[uses] + (written(run(effects, teller, "")) || `${words.byHand}.`),
  );
  const opening = [
    ...(script.onlyIf ? [words.onlyIf + teller.condition(script.onlyIf)] : []),
    ...(script.anyTime ? [words.anyTime] : []),
  ];
  return [written([...opening, ...body]), ...abilities].filter(Boolean).join(" ") || `${words.nothing}.`;
}
