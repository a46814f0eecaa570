/** @import { PlayPage } from "../../types.js" */
import { button } from "../../ui/dom.js";
import { listed } from "../../ui/format.js";
import { chip, group } from "./lists.js";

/**
 * Words to ask the host for, and those that the host has been asked for.
 *
 * @param {PlayPage} page
 * @param {Set<string>} unlisted what I entered this round that the list lacks
 */
export function appealGroups({ store, send }, unlisted) {
  const { board, players } = store.state;
  const me = store.me ?? "";
  /** @type {[string, string[]][]} */
  const appeals = Object.entries(board.appeals ?? {});
  const mine = [...unlisted].filter(
    (word) =>
      !Object.hasOwn(board.words, word) &&
      !appeals.some(([it, by]) => it === word && by.includes(me)),
  );
  /** @type {(type: string, word: string, label: string) => HTMLElement} */
  const ask = (type, word, label) =>
    button({ class: "word ask", "data-word": word }, () => send({ type, word }), label);
  const asked = appeals.map(([word, by]) =>
    store.isHost
      ? ask("accept", word, `Accept “${word}” for ${listed(by.map((id) => players[id].name))}`)
      : chip(word),
  );
  const unasked = mine.map((word) => ask("appeal", word, `Ask for “${word}”`));
  return [
    ...(unasked.length > 0 ? [group(["Not in the word list"], unasked)] : []),
    ...(asked.length > 0 ? [group(["Waiting for the host"], asked)] : []),
  ];
}
