import { readdirSync } from "node:fs";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/database.ts";
import { launch, serpy } from "../support/process.js";

test("with no token, start says so and serves the playground, to its own page only", async () => {
  const cwd = scratch();
  const playground = launch(["start"], { cwd });
  onTestFinished(async () => void (await playground.stop()));
  const url = new URL(await playground.says(/http:\/\/127\.0\.0\.1:\d+/));
  expect(playground.stdout).toMatch(/DISCORD_TOKEN is not set[\s\S]*discord\.com\/developers/);
  expect(readdirSync(cwd)).toContain("serpy-playground.db");

  const status = (path, headers = {}, body = undefined) =>
    new Promise((resolve) =>
      request(url, { path, headers, method: body ? "POST" : "GET" }, ({ statusCode }) => resolve(statusCode)).end(body),
    );
  const json = { "content-type": "application/json" };
  const skip = JSON.stringify({ member: "", channel: "", lang: "en", act: { do: "skip" } });
  expect(
    await Promise.all([
      status("/"),
      status("/", { host: `localhost:${url.port}` }),
      status("/act", { ...json, origin: url.origin }, skip),
    ]),
  ).toEqual([200, 200, 200]);
  expect(
    await Promise.all([
      status("/", { host: "other.example" }),
      status("/act", { ...json, origin: "http://other.example" }, skip),
      status("/snapshot", { origin: "null" }),
    ]),
  ).toEqual([403, 403, 403]);
  expect(
    await Promise.all([
      status("/act", {}, skip),
      status("/act", json, "{"),
      status("/act", json, "{}"),
      status("/../site.js"),
    ]),
  ).toEqual([415, 400, 400, 404]);

  expect((await serpy(["playground", "--port", "0"], { cwd })).stderr).toContain("already running in this folder");
  expect((await serpy(["playground", "--port", url.port], { cwd: scratch() })).stderr).toContain(
    "Choose another with --port",
  );
});
