import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, link, sees, visit } from "./visit.js";

const MAKE = link({ view: "make" });

test("Make from one's own words, and print what the command line writes", async (t) => {
  const page = await visit(t, MAKE);
  const title = '<img src=x onerror="alert(1)"> & Year 7';
  await page.getByLabel("Made from").selectOption("own");
  await page.getByLabel("Your words").fill("Earth, Mars\nSaturn, URANUS, r2d2");
  await page.getByLabel("Words added").selectOption("2..2");
  await button(page, "Make puzzles").click();
  await sees(page, "1 puzzle, and no other exists");
  await sees(page, "Skipped 1 entry");
  await page.getByLabel("Pick earth + uranus = saturn").check();
  await page.getByLabel("Title").fill(title);
  await button(page, "Preview 1 puzzle").click();
  assert.equal(await page.frameLocator("iframe").locator("h1").first().textContent(), title);

  await page
    .locator("iframe")
    .evaluate((frame) =>
      frame.contentWindow.addEventListener("beforeprint", () => (document.title = "printing")),
    );
  await button(page, "Print").click();
  await page.waitForFunction(() => document.title === "printing");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  const html = readFileSync(await download.path(), "utf8");
  const command = [
    "run",
    "--quiet",
    "--locked",
    "--",
    "worksheet",
    "earth + uranus = saturn",
    "--title",
    title,
  ];
  assert.equal(html, execFileSync("cargo", command, { encoding: "utf8" }));

  const paper = await page.context().newPage();
  await paper.setContent(html);
  const pages = (await paper.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  assert(pages.length >= 3, "the puzzles, the key and the workings each start a page");
});

test("Make from a theme keeps to a grade, and keeps its results during a game", async (t) => {
  const page = await visit(t, MAKE);
  await sees(page, "12 puzzles, each with exactly one solution");
  await page.getByLabel("Theme", { exact: true }).selectOption("food");
  await page.getByLabel("Grade").selectOption("medium");
  await button(page, "Make puzzles").click();
  await page.waitForFunction(() => document.querySelectorAll(".result .medium").length === 12);

  await page.locator(".result").getByRole("link", { name: "Play" }).first().click();
  await button(page, "Hint").waitFor();
  await page.goBack();
  await button(page, "Pick all").click();
  await button(page, "Preview 12 puzzles").waitFor();
});

test("Make fetches the English list only when it is needed, and makes every kind", async (t) => {
  const page = await visit(t, MAKE);
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("english")),
    );
  await sees(page, "12 puzzles");
  assert.equal(await fetched(), false);
  const kinds = page.getByLabel("Kind of puzzle");
  for (const label of (await kinds.locator("option").allTextContents()).reverse()) {
    const before = await page.locator(".result .figure").first().getAttribute("aria-label");
    await kinds.selectOption({ label });
    await button(page, "Make puzzles").click();
    await page.waitForFunction(
      (old) => (document.querySelector(".result .figure")?.ariaLabel ?? old) !== old,
      before,
    );
  }
  assert.equal(await fetched(), true);
});

test("one's own words survive a reload, and damaged choices are passed over", async (t) => {
  const page = await visit(t, MAKE);
  await page.getByLabel("Made from").selectOption("own");
  await page.getByLabel("Your words").fill("earth mars saturn uranus");
  await page.reload();
  await sees(page, "1 puzzle, and no other exists");
  assert.equal(await page.getByLabel("Your words").inputValue(), "earth mars saturn uranus");

  await page.evaluate(
    () => (localStorage["alphametic:1:make"] = '{"shape":"cube","words":7,"theme":"food"}'),
  );
  await page.reload();
  await sees(page, "12 puzzles, each with exactly one solution");
  assert.equal(await page.getByLabel("Theme", { exact: true }).inputValue(), "food");
});
