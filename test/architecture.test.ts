import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS, CONTROL_SETS, CONTROLS } from "../src/catalogue.ts";
import { hasOpenApi, objection } from "./support/openapi.ts";

const root = new URL("../src/", import.meta.url);
const sources = readdirSync(root, { recursive: true })
  .filter((path) => path.endsWith(".ts") && !path.includes("generated"))
  .map((path) => {
    const text = readFileSync(new URL(path, root), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) =>
      name.startsWith(".") ? posix.join(posix.dirname(path), name) : name,
    );
    return { path, text, imports };
  });

const importing = (who, what) =>
  sources
    .filter(({ path, imports }) => who.test(path) && imports.some((name) => what.test(name)))
    .map(({ path }) => path);

test("the games never import each other, and the shared parts never import a game", () => {
  expect(importing(/^catalogue/, /^dvorak/)).toEqual(["catalogue.ts"]);
  expect(
    [
      importing(/^quidditch/, /^dvorak/),
      importing(/^dvorak/, /^quidditch/),
      importing(/^(referee|discord|store|text|pictures|playground)\//, /^(quidditch|dvorak)/),
    ].flat(),
  ).toEqual([]);
});

test("rules import neither Discord nor the store, and read no clock or random source of their own", () => {
  expect(importing(/\/rules\//, /discord|prisma|store|service|referee/)).toEqual([]);
  expect(
    sources.filter(
      ({ path, text }) => path.includes("/rules/") && /Date\b|Math\.random|secureRandom|randomInt/.test(text),
    ),
  ).toEqual([]);
});

test("only the store touches Prisma", () => {
  expect(importing(/^(?!store\/)/, /prisma|generated/)).toEqual([]);
});

test("every control that a message can carry has exactly one handler", () => {
  expect(CONTROL_SETS.flatMap(Object.keys)).toHaveLength(Object.keys(CONTROLS).length);
  const used = sources.flatMap(({ text }) =>
    [...text.matchAll(/(?:controlId|button)\(\s*"([\w-]+)"/g)].map(([, name]) => name),
  );
  expect(used.length).toBeGreaterThan(30);
  expect(used.filter((name) => !CONTROLS[name])).toEqual([]);
});

test("every command that a text mentions exists, under that name", () => {
  const lines = COMMANDS.flatMap(({ name, subcommands }) =>
    ["en", "fr"].flatMap((lang) => [name[lang], ...subcommands.map((sub) => `${name[lang]} ${sub.name[lang]}`)]),
  );
  const docs = readdirSync(new URL("../docs/", import.meta.url), { recursive: true })
    .filter((path) => path.endsWith(".md"))
    .map((path) => readFileSync(new URL(`../docs/${path}`, import.meta.url), "utf8"));
  const mentioned = [...sources.map(({ text }) => text), ...docs].flatMap((text) =>
    [...text.matchAll(/`\/([\p{L}-]+(?: [\p{L}-]+)?)\\?`/gu)].map(([, line]) => line),
  );
  expect(mentioned.filter((line) => !lines.includes(line) && !["healthz", "metrics"].includes(line))).toEqual([]);
});

test.skipIf(!hasOpenApi)("requests are checked against Discord's OpenAPI file", () => {
  const call = (body) => ({ method: "POST", path: "/channels/1/messages", query: new URLSearchParams(), body });
  expect([objection(call({ content: "Hello" })), objection(call({ content: 7 }))]).toEqual([
    undefined,
    expect.stringContaining("content"),
  ]);
});
