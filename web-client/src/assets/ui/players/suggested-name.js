import { t } from "../../language/translate.js";
import { lastName } from "../../state/storage.js";

const TRAITS = t(
  "Brisk, Calm, Clever, Eager, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Swift, Witty // for players' names, with commas between. Any twelve friendly adjectives, in the masculine singular, with capitals",
);
const ANIMALS = t(
  "Badger, Crane, Dingo, Finch, Gecko, Heron, Ibis, Lynx, Otter, Puffin, Raven, Yak // for players' names, with commas between. Any twelve short animals that are masculine and no insult, with capitals",
);

/** @param {string} list with commas between its words */
function anyOf(list) {
  const words = list.split(",");
  return words[Math.floor(Math.random() * words.length)].trim();
}

/** The name that I last played under, or one that will do. */
export const suggestedName = () =>
  lastName.get() ||
  t("{trait} {animal} // a player's name, such as Brisk Badger; mind the order", {
    trait: anyOf(TRAITS),
    animal: anyOf(ANIMALS),
  });
