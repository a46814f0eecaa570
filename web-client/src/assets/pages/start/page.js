/** @import { ListedGame } from "./card-form.js" */
import { loadCardsOrSay } from "../../games/load.js";
import { lastName } from "../../state/storage.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { suggestedName } from "../../ui/players/suggested-name.js";
import { ruleItems } from "../../ui/starting/rules.js";
import { cardForm } from "./card-form.js";
import { mountLobby } from "./lobby.js";
import { mountOwnPuzzle } from "./own-puzzle.js";

const name = byId("name", HTMLInputElement);
name.value = suggestedName();
lastName.set(name.value);
// Back may come from a game in which another name was taken.
addEventListener("pageshow", ({ persisted }) => persisted && (name.value = suggestedName()));
name.addEventListener("focus", () => name.select());
name.addEventListener("input", () => lastName.set(name.value.trim()));

// The rest of the page works while the cards load, and if they cannot.
const games = showCards();
mountOwnPuzzle(games);
mountLobby(games);
makeDialogsClosable();

/** @returns {Promise<ListedGame[]>} */
async function showCards() {
  const loaded = await loadCardsOrSay(byId("cards-problem"), (id, card) => ({
    id,
    card,
    form: cardForm(id, card),
    rules: ruleItems(card),
  }));
  byId("cards").append(...loaded.map(({ form }) => form));
  return loaded;
}
