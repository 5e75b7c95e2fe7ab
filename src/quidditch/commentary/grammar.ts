import { pick, type Random } from "../../random.ts";
import { capital, elides, type Lang } from "../../text/lang.ts";
import en from "./en.json" with { type: "json" };
import fr from "./fr.json" with { type: "json" };

export type Topic = keyof typeof en | keyof typeof fr;

/** A topic that one file has and the other lacks does not compile. */
export const PHRASES: Record<Lang, Record<Topic, string[]>> = { en, fr };

/** What a phrase can speak of, by the name in its [brackets]. */
export type Facts = Record<string, string | number | undefined>;

const isTopic = (name: string): name is Topic => Object.hasOwn(en, name);

/** The facts that each phrase speaks of. It is used only when they are all known. */
const NEEDS = new Map(
  [en, fr]
    .flatMap((phrases) => Object.values(phrases).flat())
    .map((phrase) => [
      phrase,
      Array.from(phrase.matchAll(/\[([\w-]+)\]/g), ([, name = ""]) => name).filter((name) => !isTopic(name)),
    ]),
);

/** Picks a phrase, settles its {a|b} choices and brings in its [topics]. [Facts] stay as they are. */
function expand(topic: Topic, lang: Lang, facts: Facts, random: Random): string {
  let phrase = pick(
    PHRASES[lang][topic].filter((text) => NEEDS.get(text)?.every((name) => facts[name] !== undefined)),
    random,
  );
  while (phrase.includes("{"))
    phrase = phrase.replace(/\{([^{}]*)\}/, (_, choices: string) => pick(choices.split("|"), random));
  return phrase.replace(/\[([\w-]+)\]/g, (whole, name: string) =>
    isTopic(name) ? expand(name, lang, facts, random) : whole,
  );
}

const typeset = (text: string, lang: Lang): string => {
  const curled = text
    .replaceAll("'", "’")
    .replace(/(^|[.!?…] )(\p{Ll})/gu, (_, stop: string, letter: string) => stop + capital(letter));
  return lang === "fr" ? curled.replace(/ ([:;!?»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : curled;
};

const CONTRACTED: Record<string, string> = { "de le": "du", "de les": "des", "à le": "au", "à les": "aux" };
const TEAM_FACTS = ["team", "rivals", "leaders", "home", "away"];

/** Joins a French word to the name after it: "d’Alice", "qu’Alice", "des Faucons", "pour les Loutres". */
function join(word: string, value: string, isTeam: boolean, show: (text: string) => string): string {
  const [, article = "", rest = value] = (isTeam && /^(les |le |la |l['’])(.+)$/i.exec(value)) || [];
  const lower = article.toLowerCase().replace("'", "’");
  const contracted = CONTRACTED[`${word.toLowerCase()} ${lower.trim()}`];
  if (contracted) return `${word === word.toLowerCase() ? contracted : capital(contracted)} ${show(rest)}`;
  if (/^(de|que|lorsque|puisque)$/i.test(word) && !article && elides(value))
    return `${word.slice(0, -1)}’${show(value)}`;
  return `${word} ${lower}${show(rest)}`;
}

function fill(phrase: string, facts: Facts, lang: Lang, show: (text: string) => string): string {
  return phrase.replace(/(?:(\p{L}+) )?\[(\w+)\]/gu, (_, word: string | undefined, name: string) => {
    const value = String(facts[name]);
    const shown = ["player", "other", "title", ...TEAM_FACTS].includes(name) ? show : (text: string): string => text;
    if (!word) return shown(value);
    return lang === "fr" && name !== "cell"
      ? join(word, value, TEAM_FACTS.includes(name), shown)
      : `${word} ${shown(value)}`;
  });
}

const TRIES = 60;

/** Says things in one language, and remembers what it has said so as not to say it again, even of someone else. */
export class Voice {
  readonly #lang: Lang;
  readonly #show: (name: string) => string;
  readonly #said = new Set<string>();

  /** `show` escapes a name for where the words are going. */
  constructor(lang: Lang, show: (name: string) => string) {
    this.#lang = lang;
    this.#show = show;
  }

  /** Nothing once the topic has run dry, unless it `must` be spoken of. */
  say(topic: Topic, facts: Facts, random: Random, must = false): string | undefined {
    for (let tries = 1; tries <= (must ? TRIES : TRIES / 6); tries++) {
      const phrase = typeset(expand(topic, this.#lang, facts, random), this.#lang);
      const sentences = phrase.replace(/\[\w+\]/g, "_").split(/(?<=[.!?…]) /);
      if (sentences.some((sentence) => this.#said.has(sentence)) && !(must && tries === TRIES)) continue;
      for (const sentence of sentences) this.#said.add(sentence);
      return fill(phrase, facts, this.#lang, this.#show);
    }
    return undefined;
  }
}
