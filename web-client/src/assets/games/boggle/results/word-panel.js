import { t, tNodes } from "../../../language/translate.js";
import { inspect } from "../../../net/api.js";
import { element } from "../../../ui/dom.js";

const LINGER_MILLIS = 120;

/**
 * A panel of words. Pointing at an English one shows what it means.
 *
 * @param {(word: string | undefined) => void} onPoint
 */
export function makeWordPanel(onPoint) {
  const heading = element("h2", { class: "spoken" }, t("Words // a heading; short"));
  const lists = element("div", { class: "word-lists" });
  const meaning = element("p", { class: "meaning", role: "status" });
  /** @type {Map<string, Promise<string>>} */
  const meanings = new Map();
  /** @type {string | undefined} */
  let pointed;
  let hasMeanings = true;

  /** @type {(word: string | undefined, spelling?: string) => void} */
  function point(word, spelling = word) {
    if (word === pointed) return;
    pointed = word;
    onPoint(word);
    if (!word || !spelling) return meaning.replaceChildren();
    const title = element("strong", {}, spelling);
    meaning.replaceChildren(title);
    if (!hasMeanings) return;
    setTimeout(async () => {
      if (word !== pointed) return;
      if (!meanings.has(word)) meanings.set(word, lookUp(word));
      const text = await meanings.get(word)?.catch(() => void meanings.delete(word));
      if (word === pointed) meaning.replaceChildren(...explained(title, text));
    }, LINGER_MILLIS);
  }
  for (const type of ["pointerover", "focusin"]) {
    lists.addEventListener(type, ({ target }) => {
      const chip = target instanceof Element && target.closest("[data-word]");
      if (chip instanceof HTMLElement) point(chip.dataset.word, chip.dataset.spelling);
    });
  }

  /** @type {(groups: HTMLElement[], language: string) => void} What was unfolded stays so. */
  function show(groups, language) {
    const folds = () => [...lists.querySelectorAll("details")];
    const unfolded = folds().flatMap(({ open, dataset }) => (open ? dataset.fold : []));
    lists.replaceChildren(...groups);
    for (const each of folds()) each.open = unfolded.includes(each.dataset.fold);
    for (const row of lists.querySelectorAll(".words")) row.setAttribute("lang", language);
    hasMeanings = language === "en";
    meaning.classList.toggle("short", !hasMeanings);
    meaning.dataset.hint = hasMeanings
      ? t("Point at a word to see its path and its meaning.")
      : t("Point at a word to see its path.");
  }

  return { element: element("div", { class: "word-panel" }, heading, lists, meaning), show, point };
}

/** @type {(word: HTMLElement, senses: string | undefined) => (Node | string)[]} */
function explained(word, senses) {
  if (senses === undefined) return tNodes("{word} cannot be looked up just now.", { word });
  if (senses === "") return tNodes("{word} has no definition in WordNet.", { word });
  return [word, " ", element("span", { lang: "en" }, senses)];
}

/** @param {string} word its senses are in English for every reader, as WordNet has them */
async function lookUp(word) {
  /** @type {{definitions: {word: string, partOfSpeech: string, text: string}[]}} */
  const { definitions } = await inspect("boggle", { word });
  return definitions
    .map((it) => `(${it.partOfSpeech}${it.word === word ? "" : `, from ${it.word}`}) ${it.text}.`)
    .join(" ");
}
