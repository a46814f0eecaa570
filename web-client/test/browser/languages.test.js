import { test } from "node:test";
import { translationsTo } from "../messages.js";
import { TINY, useApp } from "./fixture.js";
import { DESKTOP, eventually } from "./user.js";

const FRENCH = { ...DESKTOP, locale: "fr-CH" };
const [de, fr] = ["de", "fr"].map(translationsTo);

const app = useApp();

/** As the page shows a clause, without asking the page's own code. */
const asSentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;

test("a page speaks the browser's language, until the switch chooses another", async () => {
  const user = await app.visit("/", FRENCH);
  const { page } = user;
  async function speaks(language, messages) {
    await page.locator(`html[lang="${language}"].translated`).waitFor();
    await eventually(() => user.text('[for="code"]'), messages["Join by code"]);
    await eventually(() => page.locator("summary").first().textContent(), messages.Options);
    await eventually(() => page.getByLabel(messages.Language).first().inputValue(), language);
  }
  await speaks("fr", fr);

  await page.locator("select.language").selectOption("Deutsch");
  await speaks("de", de);
  await page.reload();
  await speaks("de", de);
});

test("at one table, each player reads a hint and a refusal in their own language", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  const luc = await app.visit(`/s/${session}`, FRENCH);
  await luc.button(fr["Play // a game; short"]);
  await luc.seated();

  const refusal = "none of your moves is left to undo";
  await ann.button("Undo");
  await eventually(() => ann.text("#toast"), asSentence(refusal));
  await luc.button(fr["Undo // short"]);
  await eventually(() => luc.text("#toast"), asSentence(fr[refusal]));

  const conclusion = "that leaves one digit for this cell";
  const endOfHint = async (user, text) => (await user.text(".explanation p")).slice(-text.length);
  await ann.button("Hint");
  for (const [user, text] of [
    [ann, asSentence(conclusion)],
    [luc, asSentence(fr[conclusion])],
  ])
    await eventually(() => endOfHint(user, text), text);
  const run = fr["{sum} across"].replace("{sum}", 3);
  await eventually(() => luc.text(".explanation p"), new RegExp(run, "i"));
});
