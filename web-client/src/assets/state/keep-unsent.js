/** @import { Stored } from "./storage.js" */
/** @import { Pending, Store } from "./store.js" */

/**
 * Keeps a store's unanswered moves where the next tab will find them. Other open tabs keep theirs
 * in the same list. If two send the same move, its id lets the server apply it once.
 *
 * @param {Store} store
 * @param {() => Stored<Pending[]> | undefined} listOfSeat
 */
export function keepUnsent(store, listOfSeat) {
  let kept = store.unanswered;
  store.subscribe(() => {
    const list = listOfSeat();
    if (!list || kept === store.unanswered) return;
    const mine = new Set([...kept, ...store.unanswered].map(({ request }) => request.id));
    kept = store.unanswered;
    const all = [...(list.get() ?? []).filter(({ request }) => !mine.has(request.id)), ...kept];
    list.set(all.length > 0 ? all : undefined);
  });
}
