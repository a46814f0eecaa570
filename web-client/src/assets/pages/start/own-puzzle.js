/** @import { Action } from "../../types.js" */
import { loadSave } from "../../net/api.js";
import { GAMES } from "../../games/index.js";
import { attempt } from "../../ui/attempt.js";
import { button, byId, element } from "../../ui/dom.js";
import { ruleItems } from "../../ui/rules.js";
import { readTextFile } from "./text-file.js";

/** Enough of a file to hold a save's header. */
const HEAD_BYTES = 512;

const gameName = () =>
  Object.hasOwn(GAMES, location.hash.slice(1)) ? location.hash.slice(1) : Object.keys(GAMES)[0];

/**
 * The start page's part for a puzzle or a save that someone brings, beside that game's rules.
 * @param {(game: string) => object} optionsOf
 */
export function mountOwnPuzzle(optionsOf) {
  const text = byId("puzzle", HTMLTextAreaElement);
  const upload = byId("upload", HTMLInputElement);
  const problem = byId("problem");

  /** @type {(message: string, actions?: Action[]) => void} */
  function report(message, actions = []) {
    const buttons = actions.map(({ label, run }) => {
      const made = button({}, () => attempt(made, report, async () => run({})), label);
      return made;
    });
    problem.replaceChildren(message, element("span", { class: "actions" }, ...buttons));
    problem.scrollIntoView({ block: "nearest" });
  }

  async function play() {
    problem.replaceChildren();
    const objection = await GAMES[gameName()].card.own.play(text.value, optionsOf(gameName()));
    if (objection) report(objection.text, objection.actions);
  }

  /** @param {File | undefined} file a puzzle, or a saved game */
  function open(file) {
    if (!file) return;
    attempt(byId("choose-file"), report, async () => {
      if (!/"format"\s*:\s*"gridlog"/.test(await readTextFile(file.slice(0, HEAD_BYTES)))) {
        // The text goes into the box first, where it can be mended if it is refused.
        text.value = await readTextFile(file);
        return play();
      }
      const { session, watch } = await loadSave(file);
      byId("loaded-play", HTMLAnchorElement).href = `/s/${session}`;
      byId("loaded-replay", HTMLAnchorElement).href = `/r/${watch}`;
      byId("loaded", HTMLDialogElement).showModal();
    });
  }

  function show() {
    const { card } = GAMES[gameName()];
    const { heading, help, label, placeholder } = card.own;
    for (const [index, name] of Object.keys(GAMES).entries()) {
      byId("games").children[index].setAttribute("aria-current", `${name === gameName()}`);
    }
    byId("rules").replaceChildren(...ruleItems(card));
    byId("own-heading").textContent = heading;
    byId("notation").replaceChildren(
      ...help.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part)),
    );
    byId("play-own").textContent = label;
    text.placeholder = placeholder;
    problem.replaceChildren();
  }

  byId("games").append(
    ...Object.entries(GAMES).map(([name, { card }]) =>
      element("a", { href: `#${name}` }, card.name),
    ),
  );
  byId("own").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("play-own"), report, play);
  });
  text.addEventListener("input", () => problem.replaceChildren());
  for (const id of ["choose-file", "choose-save"])
    byId(id).addEventListener("click", () => upload.click());
  upload.addEventListener("change", () => {
    open(upload.files?.[0]);
    upload.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  });
  addEventListener("hashchange", show);
  show();
}
