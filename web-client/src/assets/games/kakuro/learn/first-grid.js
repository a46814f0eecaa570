/** @import { Intent } from "../input/intents.js" */
import { t } from "../../../language/translate.js";
import { element, setText, toolKey } from "../../../ui/dom.js";
import { digitKeys } from "../input/keypad.js";
import { Puzzle } from "../board/puzzle.js";
import { DEAD_END, objection, withWholeSums } from "./feedback.js";
import { Sheet } from "./sheet.js";

const GRID = ["# 3\\ 12\\", "\\4 . .", "\\11 . ."];
const SOLUTION = [1, 3, 2, 9];
const START = t(
  "Start at the top left. 4 across is 1 + 3, and 3 down is 1 + 2. Which digit is in both?",
);

/** A puzzle of four cells to try the rules on, with a word on each digit. */
export function firstGrid() {
  const sheet = new Sheet(new Puzzle(GRID), act);
  const { blanks } = sheet.puzzle;
  const advice = element("p", { class: "coach", role: "status" }, withWholeSums(START));
  sheet.selected = blanks[0];

  /** @param {Intent} intent */
  function act(intent) {
    if (intent.kind === "select" || intent.kind === "step") sheet.move(intent);
    else if (intent.kind === "digit") write(intent.digit);
    else if (intent.kind === "erase") write(undefined);
    sheet.show();
  }

  /** @param {number | undefined} digit */
  function write(digit) {
    const { entries, selected = blanks[0] } = sheet;
    sheet.write(selected, undefined);
    if (digit && digit !== SOLUTION[blanks.indexOf(selected)]) {
      const cause = objection(selected, digit, entries) ?? DEAD_END;
      return say(`${t("Not {digit}", { digit })}. ${cause}`, "bad");
    }
    sheet.write(selected, digit);
    const empty = blanks.filter((square) => !entries.digit(square));
    if (empty.length === 0)
      return say(
        t("Solved! Those are all the rules. The lessons show how to find each next digit."),
        "good",
      );
    if (digit) sheet.selected = empty[0];
    say(
      empty.length === blanks.length
        ? START
        : t("Good. Now a run has one empty cell. What does it still need to reach its clue?"),
    );
  }

  /** @type {(text: string, tone?: string) => void} */
  function say(text, tone = "") {
    setText(advice, withWholeSums(text));
    advice.dataset.tone = tone;
  }

  const erase = toolKey("erase", t("Erase // short"), () => act({ kind: "erase" }));
  const section = element(
    "section",
    { class: "first-grid card" },
    element("h2", {}, t("Try it // a tiny puzzle")),
    sheet.figure.element,
    advice,
    element(
      "div",
      { class: "keypad", role: "group", "aria-label": t("Keypad") },
      ...digitKeys(act),
      erase,
    ),
  );
  return { element: section, act };
}
