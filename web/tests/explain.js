import assert from "node:assert/strict";
import { test } from "node:test";
import { button, link, press, sees, visit } from "./visit.js";

test("Explain steps forward and back, with highlights, carries and crossing off", async (t) => {
  const page = await visit(t, link({ view: "explain", puzzle: "send + more = money" }));
  const left = (letter) => page.locator("tr", { hasText: letter }).locator("td:not(.out)").allTextContents();
  await sees(page, "Before we start");
  assert.equal((await left("M")).join(""), "123456789");

  await button(page, "Next →").click();
  await sees(page, /Step 1 of/);
  assert.deepEqual(await left("M"), ["1"]);
  assert(!(await left("E")).includes("1"));
  assert((await page.locator(".square.lit").allTextContents()).includes("1M"));

  await page.getByRole("slider").press("End");
  await sees(page, "this is the only solution");
  assert.equal((await page.locator(".stack .inked").allTextContents()).join(""), "9567108510652");
  assert.deepEqual(await page.locator(".carry b").allTextContents(), ["0", "1", "1"]);

  await page.getByText("The whole argument").click();
  await button(page, "Show step 2").click();
  await press(page, "ArrowLeft", "ArrowLeft");
  await sees(page, "Before we start");
  assert.equal(await page.locator(".inked").count(), 0);
});

test("Explain names hidden digits in the figure as its steps do", async (t) => {
  const page = await visit(t, link({ view: "explain", puzzle: "1?3 * 2?4 = 25?92" }));
  await sees(page, "Before we start");
  assert.deepEqual(
    await page
      .locator(".square.hidden")
      .allTextContents()
      .then((all) => all.map((text) => text.slice(0, 2))),
    ["a₂", "b₂", "d₃"],
  );
});

test("Explain comes back to the step that it was left at", async (t) => {
  const page = await visit(t, link({ view: "explain", puzzle: "SIX/NINE = 2/3" }));
  await button(page, "Next →").click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Hint").waitFor();
  await page.goBack();
  await sees(page, /Step 1 of/);
});
