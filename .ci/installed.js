// Plays an installed Serpy: the playground, then the bot against a loopback Discord.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Loopback } from "../dist/playground/loopback/loopback.js";
import { launch } from "../test/support/process.js";

const cwd = process.argv[2];
const command = [join(cwd, "node_modules/.bin/serpy")];
setTimeout(() => assert.fail("The installed Serpy hung"), 60_000).unref();

const playground = launch(["playground", "--port", "0"], { cwd, command });
process.on("exit", () => playground.child.kill());
const url = await playground.says(/http:\S+/);
for (const file of ["", "main.js", "style.css"]) assert.equal((await fetch(`${url}/${file}`)).status, 200);
const gesture = { member: "", channel: "", lang: "fr", act: { do: "shortcut", name: "dvorak" } };
const { channelId } = await (
  await fetch(`${url}/act`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(gesture),
  })
).json();
const { messages } = await (await fetch(`${url}/snapshot?channel=${channelId}`)).json();
assert.equal(messages.at(-1).attachments[0].filename, "table.png");
assert.equal((await playground.stop()).code, 0);

const discord = await new Loopback().listen();
const community = discord.addCommunity("Pitch");
const channel = community.addChannel("general");
const bot = launch(["run"], { cwd, command, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } });
process.on("exit", () => bot.child.kill());
await bot.says(/Invite/);
await community.addMember("Alice").slash(channel, "quidditch practice");
while (channel.messages.length < 3) await once(discord, "call");
assert.equal(channel.messages.at(-1).attachments[0].filename, "board.png");
assert.equal((await bot.stop()).code, 0);
discord.close();

assert.ok(existsSync(join(cwd, "serpy.db")) && existsSync(join(cwd, "serpy-playground.db")));
assert.deepEqual(
  readdirSync(join(cwd, "node_modules/serpy"), { recursive: true }).filter((path) => /\.db\b/.test(path)),
  [],
);
