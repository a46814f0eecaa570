// The notation of a message. docs/translating.md describes it.

/** @typedef {{name: string, style?: string, forms: Record<string, string>}} Placeholder */

const PLACEHOLDER = /\{(\w+)(?:, (\w+)((?:,? =?\w+ \{[^{}]*\})*))?\}/g;
const FORM = /(=?\w+) \{([^{}]*)\}/g;

/**
 * A message as its words and its placeholders, in order, without its note for translators.
 * @type {(message: string) => (string | Placeholder)[]}
 */
export function partsOf(message) {
  const [text] = message.split(" // ");
  const parts = [];
  let end = 0;
  for (const { 0: whole, 1: name, 2: style, 3: listed = "", index } of text.matchAll(PLACEHOLDER)) {
    const forms = Object.fromEntries([...listed.matchAll(FORM)].map((it) => [it[1], it[2]]));
    parts.push(text.slice(end, index), { name, style, forms });
    end = index + whole.length;
  }
  return [...parts, text.slice(end)];
}
