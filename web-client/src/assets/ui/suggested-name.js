import { lastName } from "../state/storage.js";

const TRAITS = "Brisk Calm Clever Eager Jolly Keen Lucky Merry Nimble Plucky Swift Witty".split(
  " ",
);
const ANIMALS = "Badger Crane Dingo Finch Gecko Heron Ibis Lynx Otter Puffin Raven Yak".split(" ");

/** @param {string[]} words */
const anyOf = (words) => words[Math.floor(Math.random() * words.length)];

/** The name that I last played under, or one that will do. */
export const suggestedName = () => lastName.get() || `${anyOf(TRAITS)} ${anyOf(ANIMALS)}`;
