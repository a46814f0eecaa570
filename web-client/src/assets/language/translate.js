/** @import { Placeholder } from "./placeholders.js" */
import { language, messages } from "./messages.js";
import { partsOf } from "./placeholders.js";

/** @typedef {{key?: string, values?: Values}} Phrase as the server sends one */
/** @typedef {string | number | Phrase | (string | number | Phrase)[]} Value */
/** @typedef {{[name: string]: Value}} Values */

/* eslint-disable no-restricted-syntax -- Each language goes by its own name. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
};
/* eslint-enable no-restricted-syntax */

export { language };

/** A browser may list a tag that Intl throws on, such as en-US@posix. */
const OWN_TAG = new RegExp(`^${language}(-[a-z]{2}|-\\d{3})?$`, "i");

/** For dates and numbers: the reader's language, as their own country writes it. */
export const locale = globalThis.navigator?.languages?.find((it) => OWN_TAG.test(it)) ?? language;

/** A phrase may come from anyone's save, and each level of it can repeat the next. */
const MOST_LEVELS = 8;

const plurals = new Intl.PluralRules(language === "pt" ? "pt-PT" : language);
const plain = new Intl.NumberFormat(locale, { useGrouping: false });
const grouped = new Intl.NumberFormat(locale);

/** @type {(type: "conjunction" | "disjunction") => (items: string[]) => string} */
const listOf = (type) => (items) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);

/** @type {Record<string, (items: string[]) => string>} */
const LISTS = {
  and: listOf("conjunction"),
  or: listOf("disjunction"),
  semicolons: (items) => items.join(language === "fr" ? "\u00a0; " : "; "),
  sentences: (items) => items.map(sentence).join(" "),
};

/** @param {string} clause with no capital and no full stop. A cell's name keeps its small r */
export const sentence = (clause) =>
  `${/^r\d+c\d+/.test(clause) ? clause : clause.charAt(0).toUpperCase() + clause.slice(1)}.`;

/** @param {string} key What the protocol calls a session, the pages call a game. */
const wordingOf = (key) =>
  partsOf(Object.hasOwn(messages, key) ? messages[key] : key.replace(/ session/g, " game"));

/** @type {(key: string, values: Values | undefined, level: number) => string} */
const write = (key, values, level) =>
  wordingOf(key)
    .map((part) => (typeof part === "string" ? part : fill(part, values?.[part.name], level)))
    .join("");

/** @type {(placeholder: Placeholder, value: Value | undefined, level: number) => string} */
function fill(placeholder, value, level) {
  const { name, style = "", forms } = placeholder;
  if (Array.isArray(value)) {
    const items = value.map((item) => fill({ name, forms }, item, level));
    return Object.hasOwn(LISTS, style) ? LISTS[style](items) : items.join(", ");
  } else if (typeof value === "number") {
    const digits = (style === "number" ? grouped : plain).format(value);
    const form = forms[`=${value}`] ?? forms[plurals.select(value)] ?? forms.other ?? "#";
    return form.replaceAll("#", digits);
  } else if (typeof value === "object") {
    return level < MOST_LEVELS ? write(`${value?.key}`, value?.values, level + 1) : "…";
  }
  return value ?? `{${name}}`;
}

/**
 * A message in the reader's language.
 * @param {string} key its English wording, as a literal, so that the tests can find it
 * @param {Values} [values]
 */
export const t = (key, values) => write(key, values, 0);

/**
 * The same, for a message that has elements among its values.
 * @type {(key: string, values: Record<string, Value | Node>) => (string | Node)[]}
 */
export const tNodes = (key, values) =>
  wordingOf(key).map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.name];
    return value instanceof Node ? value : fill(part, value, 0);
  });

/**
 * What the server said, in the reader's language.
 * @param {Phrase} phrase a refusal, a caption or a hint. One from an older server or log has no key
 * @param {string} english the text beside it
 */
export const fromServer = ({ key, values }, english) =>
  key === undefined || (language === "en" && !english.includes(" session"))
    ? english
    : write(`${key}`, values, 0);
