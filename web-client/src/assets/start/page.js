import { GAMES } from "../games/index.js";
import { lastName } from "../memory.js";
import { suggestedName } from "../names.js";
import { optionsIn } from "../ui/choices.js";
import { makeDialogsClosable } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { gameCard } from "./game-card.js";
import { mountLobby } from "./lobby.js";
import { mountOwnPuzzle } from "./own-puzzle.js";

const name = byId("name", HTMLInputElement);
name.value = suggestedName();
lastName.set(name.value);
name.addEventListener("focus", () => name.select());
name.addEventListener("input", () => lastName.set(name.value.trim()));

const cards = Object.fromEntries(
  Object.entries(GAMES).map(([game, { starter }]) => [game, gameCard(game, starter)]),
);
byId("cards").append(...Object.values(cards));

mountOwnPuzzle((game) => optionsIn(cards[game]));
mountLobby();
makeDialogsClosable();
