/** @import { Tiles } from "./address.js" */
/** @import { Solution } from "./solution.js" */
import { t } from "../../../language/translate.js";
import { inspect } from "../../../net/api.js";
import { choiceFields, optionsIn } from "../../../ui/starting/choices.js";
import { byId, setText } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";
import { BOARD_CHOICES, usualMinLength } from "../choices.js";
import { pathOf } from "../board/path.js";
import { makeWordPanel } from "../results/word-panel.js";
import { queryOf, readQuery, sizeFor, squareOf } from "./address.js";
import { solutionGroups, summaryOf } from "./solution.js";
import { mountTray } from "./tray.js";

/** Typing over a full board would otherwise ask the server at every key. */
const SETTLE_MILLIS = 150;

const asked = readQuery(location.search);
const form = byId("rules", HTMLFormElement);
form.append(
  choiceFields({ choices: BOARD_CHOICES }, "solver", { ...asked, size: asked.tiles.length }),
);
const sizeField = byId("solver-size", HTMLSelectElement);
/** @type {Solution | undefined} */
let solution;
/** Counts the changes, so that an answer about an earlier board is dropped. */
let version = 0;

const tray = mountTray(byId("tray"), {
  language: () => optionsIn(form).language,
  onChange(stray) {
    update();
    if (stray)
      setText(byId("problem"), t("A tile holds letters, not “{typed}”.", { typed: stray }));
  },
  onPasteBoard,
});
const panel = makeWordPanel((word) =>
  tray.trace(word && solution ? pathOf(word, solution.tiles) : undefined),
);
panel.element.classList.add("results");
byId("answer").append(panel.element);

/** @param {Tiles} tiles */
function setBoard(tiles) {
  sizeField.value = `${tiles.length}`;
  tray.set(tiles);
  update();
}

function update() {
  const mine = ++version;
  const missing = tray
    .tiles()
    .flat()
    .filter((tile) => !tile).length;
  solution = undefined;
  panel.point(undefined);
  panel.element.hidden = byId("retry").hidden = true;
  byId("help").hidden = missing === 0;
  byId("problem").replaceChildren();
  say(
    missing > 0
      ? t("{count, plural, one {# tile} other {# tiles}} to go // still to be typed", {
          count: missing,
        })
      : t("Looking for words…"),
  );
  // Safari refuses to change the address very often.
  setTimeout(() => {
    if (mine !== version) return;
    history.replaceState(null, "", queryOf(tray.tiles(), optionsIn(form)));
    if (missing === 0) solve(mine);
  }, SETTLE_MILLIS);
}

/** @type {(title: string, note?: string) => void} */
function say(title, note = "") {
  setText(byId("total"), title);
  setText(byId("left-out"), note);
}

/** @param {number} mine the version of the board that is asked about */
async function solve(mine) {
  const { language, size, minLength } = optionsIn(form);
  const grid = tray
    .tiles()
    .map((row) => row.join(" "))
    .join("/");
  /** @type {Solution | Error} */
  const answer = await inspect("boggle", {
    grid,
    language,
    minLength: minLength ?? usualMinLength(size),
  }).catch((failure) => failure);
  if (mine !== version) return;
  if (answer instanceof Error) {
    say("");
    setText(byId("problem"), sentence(answer.message));
    byId("retry").hidden = /** @type {any} */ (answer.cause)?.code === "bad_puzzle";
    return;
  }
  solution = answer;
  const { title, note } = summaryOf(answer);
  say(title, note);
  panel.show(solutionGroups(answer, language), language);
  panel.element.hidden = answer.words.length === 0;
}

/** @param {string} grid the server reads it, since it knows the many ways to write a board */
async function onPasteBoard(grid) {
  const mine = version;
  /** @type {Solution | Error} */
  const answer = await inspect("boggle", { grid, language: optionsIn(form).language }).catch(
    (failure) => failure,
  );
  if (mine !== version) return;
  if (answer instanceof Error) return setText(byId("problem"), sentence(answer.message));
  // Blanks make a square of any other shape.
  setBoard(squareOf(sizeFor(answer.tiles), (row, column) => answer.tiles[row]?.[column] || "."));
}

form.addEventListener("change", ({ target }) => {
  const tiles = tray.tiles();
  if (target !== sizeField) return update();
  setBoard(squareOf(Number(sizeField.value), (row, column) => tiles[row]?.[column]));
});
byId("retry").addEventListener("click", update);
byId("clear").addEventListener("click", () => {
  setBoard(squareOf(tray.tiles().length));
  tray.focus();
});

setBoard(asked.tiles);
if (asked.tiles.flat().includes("")) tray.focus();
