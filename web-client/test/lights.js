/** The presses that darken a 3×3 of Lights Out. There is exactly one such set, so it tries all. */
export function solve({ lit }) {
  const cells = [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => `r${row}c${column}`));
  const flips = (a, b) => Math.abs(a[1] - b[1]) + Math.abs(a[3] - b[3]) <= 1;
  return Array.from({ length: 2 ** cells.length }, (_, bits) =>
    cells.filter((__, index) => bits & (1 << index)),
  ).find((presses) =>
    cells.every(
      (cell) => presses.filter((it) => flips(it, cell)).length % 2 === (lit[cell] ? 1 : 0),
    ),
  );
}
