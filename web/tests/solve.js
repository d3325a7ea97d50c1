import assert from "node:assert/strict";
import { test } from "node:test";
import { button, link, sees, visit } from "./visit.js";

const box = (page) => page.getByLabel("Type or paste a puzzle");

test("Solve answers as one types", async (t) => {
  const page = await visit(t);
  await page.getByRole("img", { name: "9567 + 1085 = 10652" }).waitFor();
  await sees(page, "Unique solution");
  assert.equal((await page.locator(".key dd").allTextContents()).join(), "O,M,Y,,,E,N,D,R,S");

  await box(page).clear();
  await box(page).pressSequentially("two+two=four");
  await sees(page, "Exactly 7 solutions");
  await page.getByLabel("Solution to show").selectOption({ label: "938 + 938 = 1876" });
  await page.getByRole("img", { name: "938 + 938 = 1876" }).waitFor();
  await button(page, "Suggest a clue").click();
  await sees(page, /Giving . = \d makes the solution unique/);

  await page.getByText("Rules", { exact: true }).click();
  await page.getByLabel("Minimize", { exact: true }).fill("four");
  await sees(page, "The smallest value of four is 1468");
  await page.getByLabel("Minimize", { exact: true }).clear();
  await box(page).fill("ABC + DEF = GH");
  await sees(page, "GH has 2 digits");
});

test("every example has one solution", async (t) => {
  const page = await visit(t);
  await sees(page, "Unique solution");
  const examples = await page.locator(".examples button").all();
  assert(examples.length > 10);
  for (const example of examples) {
    await box(page).clear();
    await sees(page, "Your puzzle will appear here");
    await example.click();
    assert.equal(
      await page.locator(".verdict h2").textContent(),
      "Unique solution",
      await example.textContent(),
    );
  }
});

test("a fault is marked at its place, also after wide characters", async (t) => {
  const page = await visit(t, link({ puzzle: "🍎É + B = C\nSEND MORE = MONEY; A = B" }));
  assert.equal(await page.locator("mark").textContent(), "MORE");
  await page.getByRole("button", { name: "Line 2" }).click();
  assert.equal(
    await box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    "MORE",
  );
});

test("accents and wide forms are read with the browser's Unicode tables", async (t) => {
  const page = await visit(t, link({ puzzle: "ＴＯ + E\u0301O = OUT; É > T; \u1112\u1161 = 7; कि = 39" }));
  assert.equal(await page.locator(".read-as code").textContent(), "TO + ÉO = OUT; É > T; 하 = 7; कि = 39");
  await sees(page, "Unique solution");
});

test("a long search leaves the page alive, and can be stopped", async (t) => {
  const page = await visit(t, link({ puzzle: "ABCDEFG * HIJKLMN > OPQRSTU * VWYZ", base: "36" }));
  await sees(page, "More than 100 solutions");
  await button(page, "Count them all").click();
  await button(page, "Stop").click();
  await button(page, "Count them all").waitFor();

  await page.getByText("Rules").first().click();
  await page.getByLabel("Maximize").fill("ABCDEFG % OPQRSTU");
  await button(page, "Stop").click();
  await sees(page, "Stopped with 0 solutions found");
  await button(page, "The classic").click();
  await sees(page, "Unique solution");
});

test("a puzzle too large to draw is still solved", async (t) => {
  const page = await visit(t);
  await box(page).fill(`${"A".repeat(3000)} + ${"A".repeat(3000)} = ${"8".repeat(3000)}`);
  assert.match(await page.getByRole("textbox", { name: "Solution" }).inputValue(), /^4{3000} \+/);
});

test("advice names the page's rules, not options of the command line", async (t) => {
  await sees(await visit(t, link({ puzzle: "TO + GO = OUT (base 7)" })), "add the rule “Base: 7”");
});
