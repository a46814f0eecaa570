/** @import { Action } from "../../types.js" */
/** @import { ListedGame } from "./card-form.js" */
import { addressAt, underBase } from "../../base.js";
import { t } from "../../language/translate.js";
import { decodeText, loadSave } from "../../net/api.js";
import { rememberGame } from "../../state/storage.js";
import { attempt } from "../../ui/attempt.js";
import { button, byId, element, withCode } from "../../ui/dom.js";
import { onFile } from "../../ui/sharing/files.js";
import { optionsIn } from "../../ui/starting/choices.js";
import { chosenOf, showTabs } from "../../ui/starting/game-tabs.js";

/** Enough of a file to hold a save's header. */
const HEAD_BYTES = 512;
/** As much as the server decodes. */
const LARGEST_PUZZLE_BYTES = 64 * 1024;

/** @param {File} file */
const isPicture = ({ type }) => type.startsWith("image/");

/** @param {any} failure whether no game would have been started, whatever the puzzle */
const isAboutTheServer = ({ cause }) => ["forbidden", "busy", "rate_limited"].includes(cause?.code);

/** @type {(query: string, game: string) => string | undefined} An app may escape it, or add to it. */
const puzzleIn = (query, game) =>
  [...new URLSearchParams(query).keys()].find((key) => key.startsWith(`${game}/`));

/**
 * The start page's part for a puzzle or a save that someone brings, beside that game's rules.
 * @param {Promise<ListedGame[]>} loading
 */
export function mountOwnPuzzle(loading) {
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

  /** @param {ListedGame | undefined} game */
  async function playAs(game) {
    if (!game?.card.own) throw new Error(t("this is not a saved game"));
    const objection = await game.card.own.play(text.value, optionsIn(game.form));
    if (!objection) return;
    // The objection belongs under its game's tab, where the text can be mended.
    history.replaceState(null, "", `#${game.id}`);
    show(await loading);
    report(objection.text, objection.actions);
  }

  async function play() {
    problem.replaceChildren();
    await playAs(chosenOf(await loading));
  }

  /** A file goes to the first game that can read it. If none can, the open tab's says why not. */
  async function playAsAnyGame() {
    try {
      await play();
    } catch (refusal) {
      if (isAboutTheServer(refusal)) throw refusal;
      const games = await loading;
      for (const game of games.filter((other) => other !== chosenOf(games))) {
        try {
          return await playAs(game);
        } catch (failure) {
          if (isAboutTheServer(failure)) throw failure;
          // It is not this game's either.
        }
      }
      throw refusal;
    }
  }

  /** @param {File | undefined} file a puzzle, a photo, or a saved game */
  function open(file) {
    if (!file) return;
    attempt(byId("choose-file"), report, async () => {
      const forPhoto = isPicture(file) && (await loading).find(({ card }) => card.openPicture);
      if (forPhoto) return forPhoto.card.openPicture?.(optionsIn(forPhoto.form), file);
      if (!/"format"\s*:\s*"gridlog"/.test(await decodeText(file.slice(0, HEAD_BYTES)))) {
        if (file.size > LARGEST_PUZZLE_BYTES) {
          const size = Math.ceil(file.size / 1024);
          throw new Error(t("this file has {size} KB, too much for a puzzle", { size }));
        }
        // The text goes into the box first, where it can be mended if it is refused.
        text.value = await decodeText(file);
        return playAsAnyGame();
      }
      const { session, watch } = await loadSave(file);
      rememberGame({ session, watch, title: file.name, at: Date.now() });
      // My games listens for this, which a tab is not sent of its own changes.
      dispatchEvent(new Event("storage"));
      byId("loaded-play", HTMLAnchorElement).href = underBase(`/s/${session}`);
      byId("loaded-replay", HTMLAnchorElement).href = underBase(`/r/${watch}`);
      byId("loaded", HTMLDialogElement).showModal();
    });
  }

  /** @param {ListedGame[]} games a booklet's QR code has its puzzle in the address: /?game/… */
  function playFromAddress(games) {
    const game = games.find(({ id, card }) => card.own && puzzleIn(location.search, id));
    if (!game) return;
    text.value = addressAt(location.origin, `/?${puzzleIn(location.search, game.id)}`);
    // Otherwise Back would start it again.
    history.replaceState(null, "", underBase(`/#${game.id}`));
    show(games);
    attempt(byId("play-own"), report, play);
  }

  /** @param {ListedGame[]} games for one that takes no puzzles, only the upload is left */
  function show(games) {
    const chosen = chosenOf(games);
    const own = chosen?.card.own;
    showTabs(games);
    byId("rules").replaceChildren(...(chosen?.rules ?? []));
    byId("own-heading").textContent = own?.heading ?? t("Open a saved game");
    for (const id of ["notation", "puzzle", "play-own"]) byId(id).hidden = !own;
    if (!own) return;
    byId("notation").replaceChildren(...withCode(own.help));
    byId("play-own").textContent = own.label;
    text.placeholder = own.placeholder;
  }

  byId("own").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("play-own"), report, play);
  });
  text.addEventListener("input", () => problem.replaceChildren());
  for (const id of ["choose-file", "choose-save"])
    byId(id).addEventListener("click", () => upload.click());
  onFile(upload, open);
  addEventListener("paste", ({ clipboardData, target }) => {
    // Cells that are copied from a spreadsheet come as a picture too.
    const isText =
      clipboardData?.getData("text") &&
      target instanceof Element &&
      target.closest("input, textarea");
    if (!isText) open([...(clipboardData?.files ?? [])].find(isPicture));
  });
  loading.then((games) => {
    addEventListener("hashchange", () => {
      problem.replaceChildren();
      show(games);
    });
    show(games);
    playFromAddress(games);
  });
}
