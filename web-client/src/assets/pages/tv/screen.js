/** @import { Scene, TvBoard } from "../../types.js" */
/** @import { Table } from "./table.js" */
import { t } from "../../language/translate.js";
import { byId, element, oncePerFrame, setText, ticking } from "../../ui/dom.js";
import { stopwatch } from "../../ui/format.js";
import { RowList } from "../../ui/players/tv-rows.js";
import { showGamesSoFar } from "./evening.js";
import { liveRows, seatedRows } from "./people.js";
import { closingScenes } from "./results.js";
import { Reveal } from "./reveal.js";
import { hasBegun } from "./table.js";

const TICK_MILLIS = 200;
const HURRY_MILLIS = 10_000;

// Rows share what the heading and the way in leave over.
new ResizeObserver(([{ contentRect }]) =>
  byId("content").style.setProperty("--room", `${contentRect.height}px`),
).observe(byId("content"));

/**
 * Shows one game, in whichever phase it is.
 *
 * @param {Table} table
 * @param {() => boolean} mayJoin whether the screen shows a way in
 * @param {() => void} onRevealed
 */
export function mountScreen(table, mayJoin, onRevealed) {
  const { store, connection, playTime, game, tv } = table;
  const people = new RowList();
  /** @type {TvBoard | undefined} */
  let board;
  /** @type {Reveal | undefined} */
  let reveal;
  /** @type {{from?: unknown, scenes?: Scene[]}} */
  let cached = {};
  let isClosed = false;

  /** The results, if there are any. The host may still accept a word, so they can change. */
  function scenes() {
    const { state } = store;
    if (cached.from !== state) {
      const own = state.board.startsAt && state.status === "waiting" ? undefined : tv.reveal(state);
      cached = { from: state, scenes: own && [...own, ...closingScenes(state, game)] };
    }
    return cached.scenes;
  }

  function phaseNow() {
    const {
      status,
      board: { startsAt },
      standings,
    } = store.state;
    if (scenes()) return "results";
    if (status === "waiting") return startsAt ? "countdown" : "waiting";
    // An evening's first game has the room's phones to gather.
    return hasBegun(table) || standings || !mayJoin() ? "play" : "waiting";
  }

  function showResults() {
    reveal ??= new Reveal(
      () => scenes() ?? [],
      () => {
        show();
        onRevealed();
      },
    );
    const { scene } = reveal;
    document.body.dataset.scene = scene.name;
    if (scene.name === "standings") showGamesSoFar(store.state);
    showPanel(scene);
  }

  /** What changes with the time alone. */
  const tick = ticking(TICK_MILLIS, () => {
    if (isClosed) return false;
    const { state } = store;
    const phase = phaseNow();
    const now = connection.serverNow();
    const cover = phase === "play" && tv.cover(state, now);
    byId("cover").hidden = !cover;
    byId("board-area").classList.toggle("covered", Boolean(cover));
    if (cover) setText(byId("cover-heading"), cover.heading);
    if (cover) setText(byId("cover-note"), cover.note);
    if (phase === "countdown")
      setText(byId("countdown"), `${Math.max(1, Math.ceil((state.board.startsAt - now) / 1000))}`);
    if (phase !== "play") return phase === "countdown";

    const { millis } = playTime.read(now);
    const left = tv.millisLeft(state, now);
    setText(byId("timer"), stopwatch(left === undefined ? millis : left + 999));
    byId("timer").classList.toggle("hurry", left !== undefined && left < HURRY_MILLIS);
    const tally = tv.tally(state, now);
    people.show(liveRows(table, tally, game.attemptMillis(state, now) ?? millis));
    showPanel({ ...tally, content: [people.element] });
    return true;
  });

  const show = oncePerFrame(() => {
    if (isClosed) return;
    const { state } = store;
    const phase = (document.body.dataset.phase = phaseNow());
    setText(byId("title"), game.title(state));
    setText(byId("progress-text"), phase === "waiting" ? "" : game.progress(state).label);
    document.title = `${game.title(state)} · Gridlog`;
    if (phase === "results") {
      showResults();
    } else {
      reveal?.stop();
      reveal = undefined;
      delete document.body.dataset.scene;
    }
    if (phase === "waiting") {
      const rows = seatedRows(table);
      people.show(rows);
      document.body.classList.toggle("deserted", rows.length === 0);
      const heading =
        rows.length > 0 ? t("Who is in // the players so far") : t("Waiting for players");
      showPanel({ heading, lead: tv.setup(state), content: [people.element] });
    }
    if ((phase === "play" || phase === "results") && !game.isSealed(state)) {
      board ??= tv.board(byId("board-area"), store);
      board.show(reveal?.scene.highlight);
    }
    tick();
  });

  byId("board-area").replaceChildren();
  byId("rules").replaceChildren(
    ...game.card.rules.map(([point, rest]) =>
      element("li", {}, element("p", {}, element("strong", {}, point), " ", rest)),
    ),
  );

  return {
    show,
    /** Whether there are results that the room has yet to see. */
    isRevealing: () => phaseNow() === "results" && !reveal?.isOver,
    close() {
      isClosed = true;
      reveal?.stop();
    },
  };
}

/** @param {Pick<Scene, "heading" | "lead" | "content" | "verdictMillis">} panel */
function showPanel({ heading, lead = "", content, verdictMillis }) {
  setText(byId("heading"), heading);
  setText(byId("lead"), lead);
  byId("panel").classList.toggle("suspense", verdictMillis !== undefined);
  byId("panel").style.setProperty("--verdict", `${verdictMillis ?? 0}ms`);
  if (byId("content").firstChild !== content[0]) byId("content").replaceChildren(...content);
}
