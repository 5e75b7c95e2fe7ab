import { both, count, fold, type Text, t } from "./lang.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: [RegExp, number][] = [
  [/^(m|mn|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?|heures?)$/, HOUR],
  [/^(d|j|days?|jours?)$/, DAY],
  [/^(w|weeks?|semaines?)$/, 7 * DAY],
];

/** Reads "24h", "1 jour", "1,5 h" or "1h30". A bare number is ambiguous, and gives nothing. */
export function parseDuration(text: string): number | undefined {
  const typed = fold(text)
    .replaceAll(" ", "")
    .replace(/h(\d+)$/, "h$1m");
  const parts = [...typed.matchAll(/(\d+(?:[.,]\d+)?)([a-z]+)/g)];
  if (!typed || parts.map(([part]) => part).join("") !== typed) return undefined;
  const total = parts.reduce((sum, [, amount = "", unit = ""]) => {
    const size = UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN;
    return sum + Number(amount.replace(",", ".")) * size;
  }, 0);
  return Number.isFinite(total) ? Math.round(total) : undefined;
}

export function duration(ms: number): Text {
  if (ms < MINUTE) return count(Math.round(ms / 1000), t("second", "seconde"));
  const minutes = Math.round(ms / MINUTE);
  const days = minutes > 1440 ? Math.floor(minutes / 1440) : 0;
  const parts: [number, Text][] = [
    [days, t("day", "jour")],
    [Math.floor(minutes / 60) - days * 24, t("hour", "heure")],
    [minutes % 60, t("minute", "minute")],
  ];
  return both((lang) => parts.flatMap(([n, unit]) => (n ? count(n, unit)[lang] : [])).join(" "));
}
