import assert from "node:assert/strict";
import { test } from "node:test";
import { button, link, PHONE, press, sees, visit } from "./visit.js";

const shows = (page, name) => button(page, name).first().waitFor();

test("Play by keyboard: pencil, undo, check, hint, reload and win", async (t) => {
  const page = await visit(t, link({ view: "play", puzzle: "TO + GO = OUT" }));
  await shows(page, "T is blank");
  await press(page, "g", ".", "8", "7", ".", "o", "3", "=");
  await sees(page, "O = 3 cannot be right");
  await press(page, "Control+z", "?");
  await sees(page, "You can find O next");
  await press(page, "1", "=");
  await sees(page, "No mistakes so far");

  await page.reload();
  await shows(page, "G may be 7, 8");
  await shows(page, "O is 1");
  await press(page, "Control+z");
  await shows(page, "O is blank");
  await press(page, "Control+y", "2", "ArrowDown", "8", "u", "5");
  await sees(page, "something does not fit");
  await press(page, "0");
  await sees(page, "Solved!");
});

test("Play by touch: any valid solution wins", async (t) => {
  const page = await visit(t, link({ view: "play", puzzle: "A + ? = 5" }), PHONE);
  for (const [letter, hidden] of ["14", "32"]) {
    await page.getByRole("button", { name: /^A is/ }).tap();
    await button(page, letter).tap();
    await page.getByRole("button", { name: /^Hidden digit/ }).tap();
    await button(page, hidden).tap();
    await sees(page, "Solved!");
    await button(page, "Start over").tap();
  }
});

test("a hint names hidden digits on the board", async (t) => {
  const page = await visit(t, link({ view: "play", puzzle: "1? + 4 = 21" }));
  await button(page, "Hint").click();
  await sees(page, "You can find a₂ next");
  await page.locator("button.square", { hasText: "a₂" }).waitFor();
});

test("progress of version 1 opens, and damaged progress is passed over", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    localStorage["alphametic:1:play:puzzle=AB%2B%3F%3D%3FA&base=9"] =
      '{"board":{"A":2,"B":[3,4],"?2":5},"past":[{}],"future":[]}';
    localStorage["alphametic:1:play:puzzle=C%2BC%3DD"] = '{"board":{"C":"x","D":4},"past":7}';
    localStorage["alphametic:1:worksheet"] =
      '{"title":"Old","answers":false,"workings":true,"puzzles":["puzzle=A%2BA%3DB"]}';
    location.hash = "v=1&view=play&puzzle=AB%2B%3F%3D%3FA&base=9";
  });
  for (const name of ["A is 2", "B may be 3, 4", "Hidden digit is 5"]) await shows(page, name);
  assert.equal(await button(page, "Undo").isEnabled(), true);

  await page.goto(page.url().replace(/#.*/, link({ view: "play", puzzle: "C+C=D" })));
  for (const name of ["C is blank", "D is 4"]) await shows(page, name);

  await page.reload();
  await page.getByRole("link", { name: "Make", exact: true }).click();
  await shows(page, "Preview 1 puzzle");
  assert.equal(await page.getByLabel("Title").inputValue(), "Old");
});

test("where the largest value is asked for, a smaller one does not win", async (t) => {
  const page = await visit(t, link({ view: "play", puzzle: "A + B = 5; maximize A" }));
  await shows(page, "A is blank");
  await press(page, "a", "3", "b", "2");
  await sees(page, "3 is not the largest value of A");
  await press(page, "a", "5", "b", "0");
  await sees(page, "Solved!");
});
