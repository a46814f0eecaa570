import { assetAt } from "../base.js";
import { t } from "../language/translate.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * Finds an element that the page is known to have.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  // eslint-disable-next-line no-restricted-syntax -- A programmer's error.
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string | false | undefined)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** @type {(label: string, field: HTMLElement) => HTMLElement} The field needs an id. */
export const labelled = (label, field) =>
  element("div", {}, element("label", { for: field.id }, label), field);

/** Says why something failed, as soon as it has a text. */
export const problemLine = (text = "") => element("p", { class: "problem", role: "alert" }, text);

/** @param {string} text with `code` in backticks */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

/** @param {string} name a symbol in icons.svg */
export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    shape("use", { href: assetAt(`/assets/icons.svg#${name}`) }),
  );

/** @type {(attributes: Record<string, string>, onClick: (click: MouseEvent) => unknown, ...label: (Node | string)[]) => HTMLButtonElement} */
export function button(attributes, onClick, ...label) {
  const made = element("button", { type: "button", ...attributes }, ...label);
  made.addEventListener("click", onClick);
  return made;
}

/** @type {(name: string, symbol: string, onClick: () => unknown) => HTMLButtonElement} */
export const iconButton = (name, symbol, onClick) =>
  button({ "aria-label": name, class: "icon-only" }, onClick, icon(symbol));

/** @type {typeof button} One that leaves the focus on the board, so keys and clicks can be mixed. */
export function key(attributes, onClick, ...label) {
  const made = button(attributes, onClick, ...label);
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}

/** @type {(symbol: string, name: string, onClick: () => unknown, attributes?: Record<string, string>) => HTMLButtonElement} */
export const toolKey = (symbol, name, onClick, attributes) =>
  key({ class: `tool ${symbol}`, ...attributes }, onClick, icon(symbol), element("span", {}, name));

/**
 * Sets an element's text only if it differs, since screen readers repeat a live region that is set.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Wraps an action so that it runs once before the next paint, however often it is asked for.
 * @param {() => void} action
 */
export function oncePerFrame(action) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      action();
    });
  };
}

/**
 * Wraps an action so that it repeats for as long as it returns true. An idle page then has no timer.
 * @param {number} millis
 * @param {() => boolean} action
 */
export function ticking(millis, action) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return function tick() {
    clearTimeout(timer);
    if (action()) timer = setTimeout(tick, millis);
  };
}

/** Makes a test of whether the values that it is given differ from those of its last call. */
export function changeTest() {
  /** @type {unknown[]} */
  let last = [];
  return (/** @type {unknown[]} */ ...values) => {
    const isSame = values.length === last.length && values.every((it, at) => it === last[at]);
    last = values;
    return !isSame;
  };
}

/** @param {string} path as on a server with no base path */
export function addStylesheet(path) {
  return new Promise((resolve, reject) => {
    const link = element("link", { rel: "stylesheet", href: assetAt(path) });
    link.onload = resolve;
    link.onerror = () => reject(new Error(t("{file} could not be loaded", { file: path })));
    document.head.append(link);
  });
}
