/** @import { PlayPage, State } from "../../../types.js" */
import { language, t } from "../../../language/translate.js";
import { stored } from "../../../state/storage.js";
import { button } from "../../../ui/dom.js";
import { sendOnce } from "../../../ui/send-once.js";
import { chip, group } from "../results/lists.js";

/**
 * What I entered this round that the list lacks. The server keeps no refusals, so the browser does.
 * @param {PlayPage} page
 */
export function unlistedWords({ store, watch }) {
  /** @type {import("../../../state/storage.js").Stored<{round: number, words: string[]}>} */
  const kept = stored(() => localStorage, `unlisted:${watch}`);
  let latest = kept.get();
  const all = () => (latest && latest.round === store.state.board.round ? latest.words : []);
  return {
    all,
    /** @param {string} word */
    add(word) {
      latest = { round: store.state.board.round, words: [...new Set([...all(), word])] };
      kept.set(latest);
    },
  };
}

/** @param {State} state */
export function appealsNote({ board, players }) {
  const asked = Object.entries(board.appeals ?? {}).map(([word, by]) =>
    t("“{word}” for {names, and}", {
      word,
      names: by.map((/** @type {string} */ id) => players[id].name),
    }),
  );
  return asked.length > 0
    ? t(
        "This may change: the host has yet to accept {asked, and}. Close this to see the words. // each is: “word” for Ann",
        { asked },
      )
    : undefined;
}

/**
 * Words to ask the host for, and those that the host has been asked for.
 *
 * @param {PlayPage} page
 * @param {string[]} unlisted
 */
export function appealGroups({ store, send }, unlisted) {
  const { board, players } = store.state;
  const me = store.me ?? "";
  /** @type {[string, string[]][]} */
  const appeals = Object.entries(board.appeals ?? {});
  const mine = unlisted.filter(
    (word) =>
      !Object.hasOwn(board.words, word) &&
      !appeals.some(([it, by]) => it === word && by.includes(me)),
  );
  /** @type {(type: string, word: string, label: string) => HTMLElement} */
  const ask = (type, word, label) =>
    button(
      { class: "word ask", "data-word": word, lang: language },
      sendOnce({ store, send }, () => ({ type, word })),
      label,
    );
  const asked = appeals.map(([word, by]) =>
    store.isHost
      ? ask(
          "accept",
          word,
          t("Accept “{word}” for {names, and}", { word, names: by.map((id) => players[id].name) }),
        )
      : chip(word),
  );
  const unasked = mine.map((word) =>
    ask("appeal", word, t("Ask for “{word}” // the host, to count it", { word })),
  );
  return [
    ...(unasked.length > 0 ? [group([t("Not in the word list")], unasked)] : []),
    ...(asked.length > 0 ? [group([t("Waiting for the host")], asked)] : []),
  ];
}
