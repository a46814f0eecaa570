/** @import { State } from "../../types.js" */
import { inspect } from "../../net/api.js";
import { inColourOf } from "../../ui/colours.js";
import { element } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";

/** @typedef {Record<string, {points?: number, shared?: true, unsent?: true}>} Words */

const LINGER_MILLIS = 120;

/** @type {(word: string, entry?: Words[string]) => HTMLElement} */
export const chip = (word, { points, shared, unsent } = {}) =>
  element(
    "button",
    { type: "button", class: unsent ? "word unsent" : "word", "data-word": word },
    shared ? element("s", { title: "Found by several players" }, word) : word,
    points ? element("sup", {}, `${points}`) : undefined,
  );

/** @type {(heading: (Node | string)[], chips: HTMLElement[]) => HTMLElement} */
export const group = (heading, chips) =>
  element(
    "section",
    {},
    element("h3", {}, ...heading),
    element("div", { class: "words" }, ...chips),
  );

/** @type {(state: State, player: string, note: string, words: Words) => HTMLElement} Newest first. */
export const playerGroup = ({ players }, player, note, words) =>
  group(
    [inColourOf(element("bdi", { class: "who" }, players[player].name), player), ` ${note}`],
    Object.entries(words)
      .reverse()
      .map(([word, entry]) => chip(word, entry)),
  );

/** @param {State} state one with a round's results */
export function resultGroups(state) {
  const { results, missed, missedEveryday, possiblePoints, rounds } = state.board;
  /** @type {[string, {score: number, words: Words}][]} */
  const ranked = Object.entries(results ?? {});
  ranked.sort(([, a], [, b]) => b.score - a.score);
  const [best] = ranked
    .flatMap(([player, { words }]) =>
      Object.entries(words).map(([word, { points = 0 }]) => ({ player, word, points })),
    )
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length);

  const lists = ranked.map(([player, { score, words }]) => {
    const share = `${((100 * score) / (possiblePoints || 1)).toFixed(1)}% of all`;
    const total = rounds > 1 ? ` · total ${state.players[player].score}` : "";
    return playerGroup(state, player, `${counted(score, "point")} · ${share}${total}`, words);
  });
  /** @type {(title: string, words: string[]) => HTMLElement[]} */
  const unfound = (title, words) =>
    words.length > 0
      ? [
          group(
            [`${title} (${words.length})`],
            words.map((word) => chip(word)),
          ),
        ]
      : [];
  return [
    ...(best?.points
      ? [playerGroup(state, best.player, "found the best word", { [best.word]: best })]
      : []),
    ...lists,
    ...unfound("Everyday words that nobody found", missed.slice(0, missedEveryday)),
    ...unfound("Rarer ones", missed.slice(missedEveryday)),
  ];
}

/**
 * A panel of words. Pointing at one shows what it means.
 *
 * @param {(word: string | undefined) => void} onPoint
 */
export function makeWordPanel(onPoint) {
  const lists = element("div", { class: "word-lists" });
  const meaning = element("p", { class: "meaning", role: "status" });
  /** @type {Map<string, Promise<string>>} */
  const meanings = new Map();
  /** @type {string | undefined} */
  let pointed;

  /** @param {string | undefined} word */
  function point(word) {
    if (word === pointed) return;
    pointed = word;
    onPoint(word);
    meaning.replaceChildren(...(word ? [element("strong", {}, word)] : []));
    setTimeout(async () => {
      if (!word || word !== pointed) return;
      if (!meanings.has(word)) meanings.set(word, lookUp(word));
      const text = await meanings.get(word)?.catch(() => void meanings.delete(word));
      if (word === pointed)
        meaning.replaceChildren(
          element("strong", {}, word),
          ` ${text ?? "cannot be looked up just now."}`,
        );
    }, LINGER_MILLIS);
  }
  for (const type of ["pointerover", "focusin"]) {
    lists.addEventListener(type, ({ target }) => {
      const word =
        target instanceof Element && target.closest("[data-word]")?.getAttribute("data-word");
      if (word) point(word);
    });
  }

  return { element: element("div", { class: "word-panel" }, lists, meaning), lists, point };
}

/** @param {string} word */
async function lookUp(word) {
  /** @type {{definitions: {word: string, partOfSpeech: string, text: string}[]}} */
  const { definitions } = await inspect("boggle", { word });
  const senses = definitions.map(
    (it) => `(${it.partOfSpeech}${it.word === word ? "" : `, from ${it.word}`}) ${it.text}.`,
  );
  return senses.join(" ") || "has no definition in WordNet.";
}
