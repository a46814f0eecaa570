// The only way into a game's folder. The server names the games, so no shared file has to.

/** @import { Game, GameCard, Review, TvDefinition } from "../types.js" */
import { assetAt } from "../base.js";
import { t } from "../language/translate.js";
import { gameNames } from "../net/api.js";
import { addStylesheet } from "../ui/dom.js";
import { problemOf } from "../ui/format.js";
import { withDefaults } from "./defaults.js";

/**
 * A browser remembers an import that failed, so only a reload of the page can try again.
 *
 * @param {string} name as in the state
 * @returns {Promise<Game>} once its styles apply, so that the board is never seen without them
 * @throws {Error} with a message for the user
 */
export async function loadGame(name) {
  try {
    const [{ game }, { card }] = await Promise.all([
      import(`./${name}/index.js`),
      import(`./${name}/card.js`),
      addStylesheet(`/assets/games/${name}/style.css`),
    ]);
    return withDefaults(game, card);
  } catch (cause) {
    console.warn(cause);
    const message = t(
      "the files of “{game}” could not be loaded: you may be offline, or this server may have no board for it",
      { game: name },
    );
    throw new Error(message, { cause });
  }
}

/** @type {(name: string) => Promise<GameCard>} */
export const loadCard = async (name) => (await import(`./${name}/card.js`)).card;

/** @type {(name: string) => Promise<(card: GameCard, options: object) => Promise<void>>} */
export async function loadBooklet(name) {
  const { openBooklet } = await import(`./${name}/booklet.js`).catch((cause) => {
    throw new Error(t("this could not be loaded; reload the page and try again"), { cause });
  });
  return openBooklet;
}

/**
 * A game's own part of the big screen, which it need not have.
 * @type {(name: string) => Promise<TvDefinition>}
 */
export async function loadTv(name) {
  // An import does not tell a file that is missing from one that did not come.
  if ((await fetch(assetAt(`/assets/games/${name}/tv.js`))).status === 404) return {};
  const { tv } = await import(`./${name}/tv.js`);
  if (tv.stylesheet) await addStylesheet(tv.stylesheet);
  return tv;
}

/**
 * @param {string} name that of a game with `hasReview`
 * @returns {Promise<Review>} once its styles apply
 * @throws {Error} with a message for the user
 */
export async function loadReview(name) {
  const files = [import(`./${name}/review.js`), addStylesheet("/assets/css/review.css")];
  const [{ review }] = await Promise.all(files).catch((cause) => {
    throw new Error(t("the server cannot be reached; try again in a moment"), { cause });
  });
  return review;
}

/**
 * Loads every game's card, and none of its play. One game's fault never costs another its place.
 *
 * @template T
 * @param {(name: string, card: GameCard) => T} render a game whose card makes it throw is left out
 * @returns {Promise<{loaded: T[], failed: string[]}>} in the server's order
 */
export async function loadCards(render) {
  const names = await gameNames();
  const results = await Promise.allSettled(
    names.map(async (name) => render(name, await loadCard(name))),
  );
  for (const result of results) if (result.status === "rejected") console.warn(result.reason);
  return {
    loaded: results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])),
    failed: names.filter((_, index) => results[index].status === "rejected"),
  };
}

/** @type {<T>(problem: HTMLElement, render: (name: string, card: GameCard) => T) => Promise<T[]>} The same, for a page that goes on without them. */
export async function loadCardsOrSay(problem, render) {
  try {
    const { loaded, failed } = await loadCards(render);
    if (failed.length > 0)
      problem.textContent = t("Could not be loaded: {games, and}.", { games: failed });
    return loaded;
  } catch (failure) {
    problem.textContent = problemOf(failure);
    return [];
  }
}
