/** @import { Place } from "../../../canvas/cells.js" */
/** @import { PlayPage } from "../../../types.js" */
/** @import { mountDice } from "./dice.js" */
import { t } from "../../../language/translate.js";
import { element, key, setText } from "../../../ui/dom.js";
import { pointsText, sentence } from "../../../ui/format.js";
import { isTyping } from "../../../ui/keys.js";
import { shortestFor } from "../results/sides.js";
import { languageOf, lettersOf } from "./letters.js";
import { pathOf, reach, spelling } from "./path.js";

/** A moving finger takes a tile only this near its middle, so diagonals can pass between others. */
const DRAG_REACH = 0.42;

/**
 * Takes words from keys and from a finger, and says at once what became of each.
 *
 * @param {PlayPage} page
 * @param {HTMLCanvasElement} canvas
 * @param {ReturnType<typeof mountDice>} dice
 * @param {() => void} onChange
 */
export function makeEntry({ store, send }, canvas, dice, onChange) {
  const language = languageOf(store.state.board);
  const input = element("input", {
    "aria-label": t("Word"),
    placeholder: t("Type or trace a word // at most 22 letters"),
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const form = element(
    "form",
    { class: "entry for-players" },
    input,
    // Taking the focus would hide the words on a phone, and so move it from under the finger.
    key(
      { class: "primary", type: "submit" },
      () => {},
      t("Enter // a button that hands in a word; short"),
    ),
  );
  const verdict = element("p", { class: "verdict for-players", role: "status" });
  /** @type {Place[] | undefined} */
  let traced;
  /** @type {Map<string, string>} A withdrawal names only the letters. */
  const spellings = new Map();

  const mayType = () => Boolean(store.me && store.state.status === "playing");
  const isOpen = () => Boolean(mayType() && store.state.board.tiles);
  const typed = () => lettersOf(input.value, language);

  /** @type {(tone: string, text: string) => void} */
  function say(tone, text) {
    verdict.dataset.tone = tone;
    setText(verdict, text);
  }

  /** @param {string} text in a pause, the connection holds it until play resumes */
  function handIn(text) {
    const word = lettersOf(text, language);
    const { words, paused } = store.state.board;
    const minLength = shortestFor(store.state, store.me);
    if (word === "" || !mayType()) return;
    if (word.length < minLength)
      say(
        "bad",
        t("A word needs at least {count} letters. // never fewer than two", { count: minLength }),
      );
    else if (Object.hasOwn(words, word)) say("", foundBefore(word));
    else {
      send({ type: "word", word }, { board: { words: { [word]: { unsent: true } } } });
      if (paused) say("", t("“{word}” goes in when play resumes.", { word }));
    }
  }

  /** @param {string} letters */
  function foundBefore(letters) {
    const { spelling: word = letters, by } = store.state.board.words[letters];
    return by
      ? t("{name} has “{word}” already.", { name: store.state.players[by].name, word })
      : t("You have “{word}” already.", { word });
  }

  function submit() {
    handIn(input.value);
    input.value = "";
    onChange();
  }

  store.onDiff(({ event, by, patch }) => {
    if (event === "round_started") say("", "");
    if (by !== store.me || !["word_found", "undone", "redone"].includes(event)) return;
    for (const [letters, found] of Object.entries(patch.board?.words ?? {})) {
      if (found?.spelling) spellings.set(letters, found.spelling);
      const word = spellings.get(letters) ?? letters;
      if (found) say("good", `${word}: ${pointsText(found.points)}`);
      else say("", t("Withdrew “{word}”. // the reader did", { word }));
    }
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  input.addEventListener("input", () => {
    // A phone's keyboard may put the space before the next word, or bring several at once.
    const words = input.value.split(/\s+/);
    const unfinished = words.pop() ?? "";
    words.forEach(handIn);
    if (words.length > 0) input.value = unfinished;
    onChange();
  });
  addEventListener("keydown", (event) => {
    // An accent that is typed before its letter comes as a dead key.
    const isLetter = /^(\p{L}|Dead)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    // The letter then goes into the field, so typing can begin from anywhere.
    if (isLetter && mayType() && !isTyping(event)) input.focus();
  });

  /** @param {Place[]} path */
  function trace(path) {
    traced = path;
    // A tap adds its letter to what is there. A drag spells a word of its own.
    if (path.length > 1) input.value = spelling(path, store.state.board.tiles);
    onChange();
  }
  let dragged = false;
  canvas.addEventListener("pointerdown", (event) => {
    const hit = isOpen() && event.isPrimary && event.button === 0 && dice.hit(event);
    if (!hit) return;
    canvas.setPointerCapture(event.pointerId);
    dragged = false;
    trace([hit.place]);
  });
  canvas.addEventListener("pointermove", (event) => {
    // A fast finger crosses whole tiles between two events.
    for (const moment of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const hit = traced && event.isPrimary && isOpen() && dice.hit(moment);
      if (traced && hit && hit.offCentre < DRAG_REACH) trace(reach(traced, hit.place));
      dragged ||= (traced?.length ?? 0) > 1;
    }
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, () => {
      const path = traced;
      traced = undefined;
      if (!path || !isOpen()) return;
      if (type === "pointerup" && path.length > 1) submit();
      else input.value = dragged ? "" : input.value + spelling(path, store.state.board.tiles);
      onChange();
    });
  }

  return {
    elements: [form, verdict],
    /** @param {string} message */
    refuse: (message) => say("bad", sentence(message)),
    /** The tiles of the word that is being entered. */
    path: () => (isOpen() ? (traced ?? pathOf(typed(), store.state.board.tiles)) : undefined),
    show() {
      form.hidden = verdict.hidden = store.state.status !== "playing";
      if (form.hidden) input.value = "";
      input.setAttribute(
        "aria-invalid",
        String(isOpen() && !traced && !pathOf(typed(), store.state.board.tiles)),
      );
    },
  };
}
