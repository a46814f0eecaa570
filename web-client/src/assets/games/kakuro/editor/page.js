/** @import { Inspection } from "./report.js" */
import { mountViewport } from "../../../canvas/viewport.js";
import { t } from "../../../language/translate.js";
import { makeDialogsClosable } from "../../../ui/dialogs.js";
import { byId, element, key, toolKey } from "../../../ui/dom.js";
import { digitOf, isTyping } from "../../../ui/keys.js";
import { copyText } from "../../../ui/sharing/clipboard.js";
import { download } from "../../../ui/sharing/files.js";
import { toast } from "../../../ui/toast.js";
import { Entries } from "../board/entries.js";
import { DIGITS } from "../board/puzzle.js";
import { intentOfKey } from "../input/intents.js";
import { printed } from "../print.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { mountOtherDrafts } from "./other-drafts.js";
import { paint } from "./paint.js";
import { playIt } from "./play-it.js";
import { keepInspected } from "./report.js";
import { savedTools } from "./saved-drafts.js";
import { showVerdict } from "./verdict.js";

const editor = new Editor();
const sides = [byId("rows", HTMLInputElement), byId("columns", HTMLInputElement)];
const mirror = byId("mirror", HTMLInputElement);
const shaping = byId("tool-shape", HTMLInputElement);
const clueing = byId("tool-clues", HTMLInputElement);
const inspectSoon = keepInspected(showReport);
const showOtherDrafts = mountOtherDrafts(
  () => editor.draft,
  (draft) => {
    open(draft);
    show();
    viewport.canvas.focus();
  },
);
/** @type {Inspection | undefined} */
let report;
/** @type {Draft | undefined} */
let shown;
/** @type {ReturnType<typeof mountViewport>} */
let viewport;

function mountBoard() {
  const { rows, columns } = editor.draft.puzzle;
  [sides[0].valueAsNumber, sides[1].valueAsNumber] = [rows, columns];
  viewport = mountViewport(byId("board-area"), {
    rows,
    columns,
    label: t(
      "Kakuro grid. Arrows move, Space turns a cell black or white, Tab goes to the next clue, and Escape leaves.",
    ),
    draw: (context, frame) => paint(context, frame, editor, report),
    onTap(place, { x, y }) {
      if (!editor.draft.puzzle.at(place.row, place.column)) return;
      editor.moveTo({ ...place, direction: x > y ? "across" : "down" });
      if (shaping.checked) editor.toggle(mirror.checked);
      show();
    },
  });
}

function show() {
  const { draft } = editor;
  if (shown?.puzzle.rows !== draft.puzzle.rows || shown.puzzle.columns !== draft.puzzle.columns)
    mountBoard();
  if (draft !== shown) {
    byId("verdict").setAttribute("aria-busy", "true");
    inspectSoon(draft);
    showOtherDrafts();
  }
  shown = draft;
  viewport.reveal(editor.cursor);
  savedTools.set({ shaping: shaping.checked, mirrored: mirror.checked, cursor: editor.cursor });
}

/** @param {boolean} [toShape] by default, a tap cannot wipe a clue of a draft that has some */
function chooseTool(toShape = editor.draft.slots.every(({ run }) => !run.sum)) {
  (toShape ? shaping : clueing).checked = true;
}

/** @param {Draft} draft */
function open(draft) {
  editor.open(draft);
  chooseTool();
}

/** @param {Inspection | Error} latest */
function showReport(latest) {
  report = latest instanceof Error ? undefined : latest;
  showVerdict(editor.draft, latest, (slot) => {
    editor.moveTo(slot);
    show();
  });
  viewport.repaint();
}

/** @param {() => unknown} change */
const edit = (change) => () => {
  change();
  show();
};

/** @param {number} digit typing is for clues, so the next tap should choose one */
function type(digit) {
  clueing.checked = true;
  editor.type(digit);
}

/**
 * @param {1 | -1} step from the shaping tool, the first clue is next
 * @returns {boolean} false before the first clue
 */
function toNextClue(step) {
  if (shaping.checked) editor.moveTo({ row: 0, column: 0 });
  clueing.checked = true;
  if (editor.toNextClue(step)) return true;
  // One Tab too many must not reach the size fields, where the next key would cut the grid.
  if (step > 0) editor.moveTo(editor.draft.untyped[0] ?? editor.draft.slots[0] ?? editor.cursor);
  return step > 0;
}

/** @type {(event: KeyboardEvent) => boolean} Whether the key was for the board. */
function press(event) {
  const onBoard = event.target === document.body || event.target instanceof HTMLCanvasElement;
  const intent = intentOfKey(event);
  const { row, column, direction } = editor.cursor;
  if (onBoard && (event.key === "Tab" || event.key === "Enter"))
    return toNextClue(event.shiftKey ? -1 : 1);
  if (onBoard && (event.key === " " || event.key === "#")) editor.toggle(mirror.checked);
  else if (onBoard && event.key === "Escape") (shaping.checked ? shaping : clueing).focus();
  else if (intent && digitOf(event)?.digit === 0) type(0);
  else if (intent?.kind === "digit") type(intent.digit);
  else if (intent?.kind === "step")
    editor.moveTo({ row: row + intent.rows, column: column + intent.columns, direction });
  else if (intent?.kind === "erase" || intent?.kind === "undo" || intent?.kind === "redo")
    editor[intent.kind]();
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (isTyping(event) || !press(event)) return;
  event.preventDefault();
  show();
});

/** @type {(symbol: string, name: string, change: () => unknown) => HTMLElement} */
const tool = (symbol, name, change) => toolKey(symbol, name, edit(change));
byId("keypad").append(
  ...[...DIGITS, 0].map((digit) =>
    key(
      { class: "digit" },
      edit(() => type(digit)),
      `${digit}`,
    ),
  ),
  tool("undo", t("Undo // short"), () => editor.undo()),
  tool("redo", t("Redo // short"), () => editor.redo()),
  tool("erase", t("Erase // short"), () => editor.erase()),
  tool("back", t("Previous // short, the clue before"), () => toNextClue(-1)),
  tool("next", t("Next clue // short"), () => toNextClue(1)),
);

for (const side of sides) {
  side.addEventListener("change", () => {
    if (!sides.every((each) => each.reportValidity())) return;
    editor.resize(sides[0].valueAsNumber, sides[1].valueAsNumber);
    show();
  });
}
clueing.addEventListener(
  "change",
  edit(() => editor.moveTo(editor.draft.untyped[0] ?? editor.cursor)),
);
for (const choice of [shaping, clueing, mirror]) {
  choice.addEventListener("change", show);
  // After a click, keys are for the board. One who came by Tab keeps their place.
  choice
    .closest("label")
    ?.addEventListener("pointerup", () =>
      setTimeout(() => byId("board-area").querySelector("canvas")?.focus()),
    );
}
byId("clear").addEventListener(
  "click",
  edit(() => open(Draft.blank(editor.draft.puzzle.rows, editor.draft.puzzle.columns))),
);

const text = () => editor.draft.grid.join("\n");
byId("play").addEventListener("click", () => playIt(text()));
byId("download").addEventListener("click", () =>
  download(new Blob([`${text()}\n`], { type: "text/plain" }), "kakuro.txt"),
);
byId("copy-link").addEventListener("click", async () => {
  if (byId("verdict").hasAttribute("aria-busy"))
    toast(t("Still checking the puzzle. Try again in a moment."));
  else if (!report?.link)
    toast(t("A puzz.link address needs a puzzle with nothing to fix and no given digits."));
  else toast((await copyText(report.link)) ? t("Copied the puzz.link address.") : report.link);
});
addEventListener("beforeprint", () =>
  byId("paper").replaceChildren(
    element("h2", {}, t("Kakuro")),
    printed(editor.draft.puzzle, new Entries({})),
  ),
);
makeDialogsClosable();

const tools = savedTools.get();
chooseTool(tools?.shaping);
mirror.checked = tools?.mirrored ?? false;
editor.moveTo(tools?.cursor ?? editor.cursor);
show();
