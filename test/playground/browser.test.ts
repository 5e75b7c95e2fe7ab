import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/database.ts";
import { launch } from "../support/process.js";
import { picture } from "../support/season.ts";

const CHROMIUM =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
const browser =
  CHROMIUM && (await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] }));
afterAll(() => browser?.close());

async function visit({ locale = "en-GB", width = 1100, cwd = scratch() } = {}) {
  const playground = launch(["playground", "--port", "0"], { cwd });
  const page = await browser.newPage({ locale, viewport: { width, height: 800 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(15_000);
  onTestFinished(async ({ task }) => {
    if (process.env.TRANSCRIPTS)
      await page.screenshot({
        path: `${process.env.TRANSCRIPTS}/page-${task.name.replace(/\W+/g, "-").slice(0, 30)}.png`,
      });
    await page.close();
    await playground.stop();
    expect(errors).toEqual([]);
  });
  await page.goto(await playground.says(/http:\S+/));
  const press = (name, within = page) => within.getByRole("button", { name }).last().click();
  const said = (text) => page.getByRole("article").filter({ hasText: text }).last();
  async function command(line) {
    await page.locator("#command").fill(line);
    await page.keyboard.press("Enter");
  }
  return { page, press, said, command, playground };
}

describe.skipIf(!browser)("in Chromium", () => {
  test("a practice match is played to its end, and its story opens as a page", async () => {
    const { page, press, said, command } = await visit();
    await press("Practice match");
    const latest = page.locator("article:not(.private)").last();
    for (let call = ""; !call.includes("Salt"); ) {
      await expect
        .poll(async () => (await latest.innerText()) !== call && /pick a cell|Salt/.test(await latest.innerText()), {
          timeout: 15_000,
          interval: 20,
        })
        .toBe(true);
      call = await latest.innerText();
      if (!call.includes("Salt"))
        await latest
          .getByRole("button", { name: /^[A-E]\d$/ })
          .first()
          .click();
      call = await said(/Serpy Team · \S+/.exec(call)[0]).innerText();
    }
    await expect
      .poll(() =>
        latest
          .getByRole("img")
          .first()
          .evaluate((image) => image.naturalWidth),
      )
      .toBeGreaterThan(0);

    await command("/quidditch export");
    await press("Send");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: /\.html/ }).click(),
    ]);
    const path = join(scratch(), "story.html");
    await download.saveAs(path);
    await page.goto(`file://${path}`);
    await press("Next");
    expect(await page.locator("section:visible h2").allInnerTexts()).toEqual([expect.stringMatching(/^1\. Falcons/)]);
  });

  test("a card with a drawing is approved by two members' reactions, and its name stays text", async () => {
    const { page, press, said, command } = await visit();
    await press("Dvorak table");
    await said("it is your turn").waitFor();
    await command("/dvorak propose");
    await page.locator("[name=name]").fill("<img src=x onerror=alert(1)> **Zap**");
    await page.locator("[name=type]").fill("act");
    await press("Action", page.getByRole("dialog"));
    await page.locator("[name=text]").fill("Draw two cards.");
    await page
      .locator("[name=drawing]")
      .setInputFiles({ name: "zap.png", mimeType: "image/png", buffer: picture(10).bytes });
    await press("Send");
    for (const voter of ["Aster", "Dahlia"]) {
      await press(new RegExp(`${voter}.*pinged`));
      await page.getByRole("button", { name: voter, pressed: true }).waitFor();
      await press("✅", said("proposes a card"));
    }
    expect(await said("Accepted").innerText()).toContain("<img src=x onerror=alert(1)> **Zap**");
    expect(await page.locator('img[src="x"]').count()).toBe(0);

    await press("Invent a card");
    await page.getByLabel("Name").fill("From a form");
    await press("Send");
    await said("From a form").waitFor();
  });

  test("a lapse, in French, at phone width, from the keyboard", async () => {
    const { page, said } = await visit({ locale: "fr-FR", width: 360 });
    await said("Bienvenue").waitFor();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await said("choisissez une case").waitFor();
    await page.locator("#skip:enabled").press("Enter");
    await said("Petit rappel").waitFor();
    await said("le Souaffle est volé").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("one click starts a small cup, which is still there after a restart", async () => {
    const cwd = scratch();
    const first = await visit({ cwd });
    await first.press("Small cup");
    await first.page.getByRole("img", { name: /Semi-final/ }).waitFor();
    expect((await first.playground.stop()).code).toBe(0);

    const { page, press, said } = await visit({ cwd });
    await press(/Semi-final/);
    await said("is your team ready").waitFor();
    await press("Skip ahead");
    await said("pick a cell").waitFor();
    await expect.poll(() => page.locator("#members .pinged").count()).toBe(3);
  });
});
