/**
 * Applies a JSON Merge Patch (RFC 7396). Neither argument changes, and what the patch leaves alone
 * keeps its identity, so `===` tells whether a part of the state has changed.
 * @param {any} target
 * @param {any} patch
 * @returns {any}
 */
export function mergePatch(target, patch) {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else if (Object.hasOwn(merged, key)) merged[key] = mergePatch(merged[key], value);
    else addMember(merged, key, mergePatch(undefined, value));
  }
  return merged;
}

/**
 * Keys can be users' words, such as "__proto__", which an assignment would not add.
 * @type {(object: object, key: string, value: unknown) => void}
 */
function addMember(object, key, value) {
  Object.defineProperty(object, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
