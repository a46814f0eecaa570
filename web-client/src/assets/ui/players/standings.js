/** @import { Standings } from "../../types.js" */

/**
 * The evening's table, best first: by points, then by wins. Equals share a place.
 *
 * @param {Standings | undefined} standings
 * @returns {{player: string, name: string, wins: number, points: number, place: number}[]}
 */
export function standingRows(standings) {
  const rows = Object.entries(standings?.players ?? {})
    .map(([player, { name, wins = 0, points = 0 }]) => ({ player, name, wins, points }))
    .sort((a, b) => b.points - a.points || b.wins - a.wins);
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex(({ points, wins }) => points === row.points && wins === row.wins),
  }));
}

/** @type {(players: Standings["players"], places: Record<string, number>) => string[]} By name. */
export const winnersOf = (players, places) =>
  Object.keys(places).flatMap((player) => (places[player] === 1 ? players[player].name : []));
