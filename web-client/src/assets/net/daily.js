/** @import { GameCard } from "../types.js" */
import { underBase } from "../base.js";
import { begunDaily } from "../state/dailies.js";
import { lastName } from "../state/storage.js";
import { createGame, goToGame, isErased } from "./api.js";

/**
 * Goes to a game that I have been in, unless the server has erased it since.
 * @param {string | undefined} session
 * @returns {Promise<boolean>} whether it goes there
 */
export async function returnTo(session) {
  if (!session || (await isErased(session))) return false;
  location.assign(underBase(`/s/${session}`));
  return true;
}

/**
 * Goes to my game of a day's puzzle: the one that is begun, or else a new one.
 * @param {string} game
 * @param {GameCard} card
 * @param {string} day
 * @param {boolean} [isListed] for anyone to join, which only a new game can be
 */
export async function playDaily(game, card, day, isListed = false) {
  const begun = begunDaily(game, day);
  if (!isListed && (await returnTo(begun.get()))) return;
  const ids = await createGame(game, { ...card.daily, daily: day, public: isListed });
  begun.set(ids.session);
  goToGame(ids, lastName.get());
}
