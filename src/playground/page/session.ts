import type { Act, Lang, Outcome, Snapshot } from "../protocol.ts";
import { byId } from "./dom.ts";
import { WORDS, type Word } from "./words.ts";

const stored = (key: string): string => sessionStorage.getItem(key) ?? "";

/** Who is looking, where, and in which language. It survives a reload. */
export const session = {
  member: stored("member"),
  channel: stored("channel"),
  lang: ((stored("lang") || navigator.language).startsWith("fr") ? "fr" : "en") as Lang,
};

export const word = (key: Word): string => WORDS[session.lang][key];

/** Fired whenever the page should be drawn again. */
export const changes = new EventTarget();

export function go(to: Partial<typeof session>): void {
  for (const [key, value] of Object.entries(Object.assign(session, to))) sessionStorage.setItem(key, value);
  changes.dispatchEvent(new Event("change"));
}

export async function look(): Promise<Snapshot> {
  return (await fetch(`/snapshot?${new URLSearchParams(session)}`)).json();
}

export async function send(act: Act): Promise<Outcome> {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...session, act }),
  };
  const outcome: Outcome = await fetch("/act", request).then(
    (response) => response.json(),
    () => ({ error: word("offline") }),
  );
  byId("trouble").textContent = outcome.error ?? "";
  if (act.do !== "suggest") go(outcome.channelId ? { channel: outcome.channelId } : {});
  return outcome;
}
