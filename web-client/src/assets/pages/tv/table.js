/** @import { Game, Refusal, Tv, Welcome } from "../../types.js" */
import { loadGame, loadTv } from "../../games/load.js";
import { withTvDefaults } from "../../games/tv-defaults.js";
import { openSocket } from "../../net/api.js";
import { Connection } from "../../net/connection.js";
import { findRoute, rememberRoute } from "../../net/route.js";
import { PlayTime } from "../../state/play-time.js";
import { Store } from "../../state/store.js";

/**
 * One game, as a spectator sees it.
 * @typedef {object} Table
 * @property {Store} store
 * @property {Connection} connection
 * @property {PlayTime} playTime
 * @property {Game} game
 * @property {Tv} tv
 * @property {() => boolean} wasTouched whether the board has changed while it was watched
 */

/** @type {Map<string, Promise<{game: Game, tv: Tv}>>} An evening comes back to the same games. */
const loaded = new Map();

/** @param {string} name */
function load(name) {
  const loading =
    loaded.get(name) ??
    Promise.all([loadGame(name), loadTv(name)]).then(([game, tv]) => ({
      game,
      tv: withTvDefaults(tv, game),
    }));
  loaded.set(name, loading);
  return loading;
}

/**
 * @param {string} id either of a game's
 * @param {object} listener
 * @param {(welcome: Welcome) => void} listener.onWelcome also after each break
 * @param {(table: Table) => void} listener.onLoaded
 * @param {() => void} listener.onChange
 * @param {(refusal: Refusal) => void} listener.onEnded
 * @param {() => void} listener.onLoadFailed
 */
export async function watchTable(id, { onWelcome, onLoaded, onChange, onEnded, onLoadFailed }) {
  const store = new Store();
  const playTime = new PlayTime(store);
  let isTouched = false;
  let isLoading = false;
  store.onDiff(({ patch }) => {
    isTouched ||= Boolean(patch.board);
    onChange();
  });
  store.subscribe(onChange);

  await findRoute(id);
  const connection = new Connection({
    session: id,
    store,
    openSocket: () => openSocket(id),
    listener: {
      onWelcome(welcome) {
        rememberRoute(welcome);
        playTime.set(welcome);
        onWelcome(welcome);
        onChange();
        if (isLoading) return;
        isLoading = true;
        load(store.state.game).then(
          (parts) =>
            onLoaded({ store, connection, playTime, ...parts, wasTouched: () => isTouched }),
          onLoadFailed,
        );
      },
      onOffline: onChange,
      onEnded,
      onRefusal() {},
      onSeatRefused() {},
    },
  });
  document.addEventListener("visibilitychange", () => document.hidden || connection.probe());
}

/** @param {Table} table a game on one board has no start, so there it is the first move */
export function hasBegun({ store: { state }, game, wasTouched }) {
  if (state.status === "waiting") return Boolean(state.board.startsAt);
  return (
    state.status === "finished" ||
    !game.isShared(state) ||
    wasTouched() ||
    game.progress(state).done > 0
  );
}
