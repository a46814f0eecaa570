/** Imports a game of four players who write all over a puzzle and chat. Returns its watch id. */
export async function longRecording(server, size, length) {
  const { grid } = (await server.look((await server.create({ size, seed: 1 })).watch)).state.board;
  const cells = grid.flatMap((line, row) =>
    line.split(" ").flatMap((token, column) => (token === "." ? `r${row + 1}c${column + 1}` : [])),
  );
  const events = Array.from({ length }, (_, i) => {
    if (i === 0) return { type: "created", grid };
    if (i <= 4) return { type: "player_joined", by: `p${i}`, name: `Player ${i}`, host: i === 1 };
    const by = `p${1 + (i % 4)}`;
    if (i % 50 === 0) return { type: "chat_posted", by, text: `line ${i}` };
    return { type: "digit_set", by, cell: cells[(i * 7919) % cells.length], digit: 1 + (i % 7) };
  }).map((event, i) => ({ seq: i + 1, at: 1e12 + i * 700, ...event }));
  const header = { format: "gridlog", version: 1, game: "kakuro", events: length };
  const body = [header, ...events].map((line) => JSON.stringify(line)).join("\n");
  return (await (await fetch(`${server.url}/api/import`, { method: "POST", body })).json()).watch;
}
