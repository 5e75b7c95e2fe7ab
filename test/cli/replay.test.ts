import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseRecord } from "../../src/quidditch/rules/record.ts";
import { scratch } from "../support/database.ts";
import { serpy } from "../support/process.js";

const RECORD = {
  format: "serpy.match/1",
  kickoff: "home",
  boards: { chasers: ["PS", "LP"], beaters: ["HM"], keeper: ["GB"], seeker: ["EV"] },
  moves: [
    { do: "reveal", seat: "home.chaser1", cell: "A1" },
    { do: "reveal", seat: "home.chaser1", cell: "B1" },
    { do: "substitute", seat: "away.keeper" },
    { do: "reveal", seat: "home.chaser2", cell: "B1" },
    { do: "timeout" },
  ],
};
const RESULT =
  '{"score":{"home":10,"away":0},"called":["away.chaser1","away.chaser2","away.chaser3"],"winner":null,"refused":[1]}\n';
const salt = "0123456789abcdef".repeat(2);
const seal = createHash("sha256").update(`${salt}\nPS/LP\nHM\nGB\nEV\n`).digest("hex");

function replay(records, ...flags) {
  const cwd = scratch();
  for (const [index, record] of records.entries())
    writeFileSync(
      join(cwd, `${index}.json`),
      Buffer.isBuffer(record) ? record : JSON.stringify({ ...RECORD, ...record }),
    );
  return serpy(["replay", ...records.map((_, index) => `${index}.json`), ...flags], { cwd });
}

test("each record gives one line, however it was saved and whatever else it carries", async () => {
  const utf16 = Buffer.from(`\ufeff${JSON.stringify(RECORD, null, 2)}`, "utf16le");
  const later = { players: 7, moves: [...RECORD.moves, { do: "applaud" }] };
  expect(await replay([{}, { salt, seal }, utf16, later], "--json")).toMatchObject({
    code: 0,
    stdout: RESULT.repeat(4),
    stderr: expect.stringContaining("moves[5].do"),
  });
});

test("boards that do not match the seal exit with 1, and do not stop the other files", async () => {
  expect(await replay([{ salt, seal, boards: { ...RECORD.boards, seeker: ["VE"] } }, {}], "--json")).toMatchObject({
    code: 1,
    stdout: RESULT,
    stderr: expect.stringMatching(/^0.json: seal: /),
  });
});

test.each([
  [{ format: "serpy.match/2" }, "format"],
  [{ kickoff: undefined }, "kickoff"],
  [{ boards: { ...RECORD.boards, keeper: ["GB", "G"] } }, "boards.keeper"],
  [{ boards: { ...RECORD.boards, beaters: ["HP"] } }, "boards.beaters"],
  [{ boards: { ...RECORD.boards, seeker: ["EE"] } }, "boards.seeker"],
  [{ moves: [{ do: "reveal", seat: "home.chaser4", cell: "A1" }] }, "moves[0].seat"],
  [{ moves: [{ do: "timeout" }, { do: "reveal", seat: "home.keeper", cell: "top left" }] }, "moves[1].cell"],
  [{ moves: [{}] }, "moves[0].do"],
])("a broken record names its field: %j", (changes, field) => {
  expect(() => parseRecord(JSON.stringify({ ...RECORD, ...changes }))).toThrow(`${field}: `);
});

test("without --json it gives an account, and with --narrate one line for each accepted move", async () => {
  expect((await replay([{}])).stdout).toMatch(
    /0 {2}Falcon 1 uncovers A1: Pass\.\n {2}1 {2}Refused: that Chaser has just passed[\s\S]*Falcons 10 – 0 Otters/,
  );
  const [first, second] = await Promise.all([1, 2].map(() => replay([{}], "--narrate", "--lang", "fr")));
  expect(first.stdout).toMatch(/^(Pica\u00a0: .*\n){4}$/);
  expect(second.stdout).toBe(first.stdout);
});

test("a missing or oversized file gets a message, and --help and --version work everywhere", async () => {
  expect(await serpy(["replay", "nowhere.json"])).toMatchObject({
    code: 1,
    stderr: "nowhere.json: there is no such file. Check the path.\n",
  });
  expect((await replay([Buffer.alloc(10 * 2 ** 20 + 1)])).stderr).toContain("limit of 10 MiB");
  for (const command of [["run"], ["playground"], ["deck", "check"]]) {
    expect(await serpy([...command, "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: serpy ${command.join(" ")}`),
    });
    expect(await serpy([...command, "--version"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  }
});
