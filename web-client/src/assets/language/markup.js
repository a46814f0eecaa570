const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
const TAGGED = /<(\w+)>(.*?)<\/\1>/;

/** @param {string | null} text */
const squeezed = (text) => (text ?? "").replace(/[ \n]+/g, " ");

/**
 * Replaces each message in an element of a page's HTML. One marked `data-sentence` is a single
 * message, with the bare tags of its children in it. One marked `translate="no"` is left alone.
 *
 * @param {Element} element
 * @param {(key: string) => string} translate
 */
export function translateMarkup(element, translate) {
  if (element.matches('script, noscript, [translate="no"]')) return;
  const note = element.hasAttribute("data-note") ? ` // ${element.getAttribute("data-note")}` : "";
  /** @param {string | null} text */
  const translated = (text) =>
    squeezed(text).replace(/\S.*\S/, (key) =>
      /\p{L}{2}/u.test(key) ? translate(key + note) : key,
    );

  for (const name of ATTRIBUTES.filter((it) => element.hasAttribute(it)))
    element.setAttribute(name, translated(element.getAttribute(name)));
  if (element.hasAttribute("data-sentence")) return translateSentence(element, translated);
  for (const text of element.childNodes) {
    if (text.nodeType === text.TEXT_NODE) text.textContent = translated(text.textContent);
  }
  for (const child of element.children) translateMarkup(child, translate);
}

/** @type {(element: Element, translated: (text: string) => string) => void} */
function translateSentence(element, translated) {
  const children = [...element.children];
  const source = [...element.childNodes].map((node) => {
    const tag = children.find((child) => child === node)?.localName;
    return tag ? `<${tag}>${squeezed(node.textContent).trim()}</${tag}>` : node.textContent;
  });
  const [before, ...rest] = translated(source.join("")).split(TAGGED);
  element.replaceChildren(before);
  for (let i = 0; i < rest.length; i += 3) {
    const [tag, inside, after] = rest.slice(i);
    const [child] = children.splice(
      children.findIndex((it) => it.localName === tag),
      1,
    );
    if (inside) child.textContent = inside;
    element.append(child, after);
  }
}
