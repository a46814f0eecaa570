// What a board's language makes of letters. The server's Language has the same rules.

/** @type {Record<string, string>} Those beyond a to z. */
const OWN_LETTERS = { es: "ñ", de: "äöü" };
/** @type {Record<string, string>} */
const LIGATURES = { ß: "ss", æ: "ae", œ: "oe", ø: "o" };

/** @type {(board: {language?: string}) => string} */
export const languageOf = (board) => board.language ?? "en";

/** @type {(text: string, language: string) => string} As tiles spell it, without anything else. */
export function lettersOf(text, language) {
  /** @param {string} letter */
  const folded = (letter) =>
    OWN_LETTERS[language]?.includes(letter)
      ? letter
      : (LIGATURES[letter] ?? letter.normalize("NFKD").toLowerCase()).replace(/[^a-z]/g, "");
  return [...text.toLowerCase().normalize("NFC")].map(folded).join("");
}

/** @param {string} tile as it is printed on a die, such as "Qu" */
export const faceOf = (tile) => tile.charAt(0).toUpperCase() + tile.slice(1);
