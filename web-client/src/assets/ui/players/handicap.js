/** @import { Game, State } from "../../types.js" */
import { dotted } from "../format.js";

/** @type {(game: Game, state: State, player: string) => string} Empty if none of it helps here. */
export const handicapText = (game, state, player) =>
  dotted(
    ...game.handicaps(state).map(({ name, helps = () => true, text }) => {
      const value = state.players[player].handicap?.[name];
      return value && helps(value) ? text(value) : undefined;
    }),
  );
