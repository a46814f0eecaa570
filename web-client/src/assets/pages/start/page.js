import { GAMES } from "../../games/index.js";
import { lastName } from "../../state/storage.js";
import { suggestedName } from "../../ui/suggested-name.js";
import { optionsIn } from "../../ui/choices.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { cardForm } from "./card-form.js";
import { mountLobby } from "./lobby.js";
import { mountOwnPuzzle } from "./own-puzzle.js";

const name = byId("name", HTMLInputElement);
name.value = suggestedName();
lastName.set(name.value);
name.addEventListener("focus", () => name.select());
name.addEventListener("input", () => lastName.set(name.value.trim()));

const cards = Object.fromEntries(
  Object.entries(GAMES).map(([game, { card }]) => [game, cardForm(game, card)]),
);
byId("cards").append(...Object.values(cards));

mountOwnPuzzle((game) => optionsIn(cards[game]));
mountLobby();
makeDialogsClosable();
