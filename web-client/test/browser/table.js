import { isLocked, layoutOf } from "../../src/assets/games/jigsaw/table/layout.js";

/** Runs in the page. */
export function tableEdgeOn(canvas) {
  const context = canvas.getContext("2d");
  return new Promise((resolve) => {
    context.strokeRect = (...edge) => {
      delete context.strokeRect;
      const [x, y, width] = edge.map((pixels) => pixels / devicePixelRatio);
      const box = canvas.getBoundingClientRect();
      resolve({ left: box.x + x, top: box.y + y, width });
    };
    // A pan by nothing has it painted.
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaX: 1e-9 }));
  });
}

/** A user at a jigsaw's table, who finds things on their screen from where its edge is painted. */
export class AtTable {
  constructor(user, server) {
    this.user = user;
    this.server = server;
  }

  async board() {
    return (await this.server.look(this.user.session)).state.board;
  }

  /** Where each piece lies, by the cell that it belongs in. */
  async lies() {
    const lies = [...layoutOf(await this.board()).values()];
    return Object.fromEntries(
      lies.map((lie) => [`r${lie.home.row + 1}c${lie.home.column + 1}`, lie]),
    );
  }

  /** The sizes of the groups, and of the frame's: `{ r1c1: 2, frame: 1 }`, by each one's first cell. */
  async groups() {
    const groups = new Map();
    for (const [cell, lie] of Object.entries(await this.lies()).sort(([a], [b]) =>
      a.localeCompare(b),
    )) {
      if (!groups.has(lie.group) && (isLocked(lie) || lie.group.members.length > 1))
        groups.set(lie.group, [isLocked(lie) ? "frame" : cell, lie.group.members.length]);
    }
    return Object.fromEntries(groups.values());
  }

  /** Gives the point on the screen of the middle of a piece at any x and y. */
  async screen() {
    const { cols, margin } = await this.board();
    const { left, top, width } = await this.user.page
      .locator("#board-area canvas")
      .evaluate(tableEdgeOn);
    const inset = margin + 0.4;
    const side = width / (cols + 2 * inset);
    return ({ x, y }) => [left + (x + inset + 0.5) * side, top + (y + inset + 0.5) * side];
  }

  async pointOf(cell) {
    return (await this.screen())((await this.lies())[cell]);
  }

  async drag(cell, x, y, midway) {
    await this.user.drag([await this.pointOf(cell), (await this.screen())({ x, y })], midway);
  }

  async tap(cell) {
    const { page, touch } = this.user;
    const point = await this.pointOf(cell);
    await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  }

  /** The red, green, blue and opacity that are painted in the middle of a piece at x and y. */
  async colourAt(x, y) {
    const point = (await this.screen())({ x, y });
    return this.user.page.locator("#board-area canvas").evaluate((canvas, [left, top]) => {
      const box = canvas.getBoundingClientRect();
      const at = [left - box.x, top - box.y].map((css) => css * devicePixelRatio);
      return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
    }, point);
  }
}

/**
 * Plays on a socket of its own, as a script does, in a new seat.
 * @param {string | {token: string}} seat a name, or the token of a seat to play from instead
 * @param {object[]} commands the last one's answer is waited for
 */
export function playScript(page, session, seat, commands) {
  return page.evaluate(
    ([join, all]) =>
      new Promise((resolve, reject) => {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        // Ids belong to the seat, which may have been played from before.
        const run = Math.random();
        socket.onopen = () =>
          [join, ...all].forEach((it, i) =>
            socket.send(JSON.stringify({ ...it, id: `${run}-${i}` })),
          );
        socket.onmessage = ({ data }) => {
          const { type, id, message } = JSON.parse(data);
          if (type === "error") reject(new Error(message));
          if (id === `${run}-${all.length}`) resolve();
        };
      }),
    [{ type: "join", session, ...(seat.token ? seat : { name: seat }) }, commands],
  );
}

/** Sends commands from a user's seat, for what would take many taps. */
export async function playAs({ page, session }, ...commands) {
  const token = await page.evaluate((id) => localStorage[`gridlog:token:${id}`], session);
  await playScript(page, session, { token: JSON.parse(token) }, commands);
}

/** The moves that put some pieces together, so far from their places. */
export const movesOf = (lies, dx = 0, dy = 0) =>
  lies.map(({ key, home }) => ({
    type: "move",
    piece: key,
    x: home.column + dx,
    y: home.row + dy,
    turn: 0,
  }));
