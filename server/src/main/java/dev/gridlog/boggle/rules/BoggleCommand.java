package dev.gridlog.boggle.rules;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import org.jspecify.annotations.Nullable;

/** What a Boggle's players may ask for. */
sealed interface BoggleCommand {
  @CommandType(
      name = "start",
      example = "3",
      help = "begin a round after so many seconds",
      hostOnly = true,
      slow = true)
  record Start(@Range(min = 0, max = 60) @Nullable Integer countdown) implements BoggleCommand {}

  @CommandType(name = "word", example = "emu", help = "enter a word; undo withdraws it")
  record Word(String word) implements BoggleCommand {}

  @CommandType(
      name = "team",
      example = "2",
      help = "change team before the start; the host may name a player")
  record Team(@Range(min = 1) int team, @Nullable PlayerId player) implements BoggleCommand {}

  @CommandType(name = "pause", help = "stop the clock; pause off starts it again", hostOnly = true)
  record Pause(@Nullable Boolean paused) implements BoggleCommand {}

  @CommandType(name = "finish", help = "end the round", hostOnly = true, whenFull = true)
  record Finish() implements BoggleCommand {}

  @CommandType(
      name = "appeal",
      example = "uke",
      help = "after a round, ask for a word that the list lacks")
  record Appeal(String word) implements BoggleCommand {}

  @CommandType(name = "accept", example = "uke", help = "grant it", hostOnly = true)
  record Accept(String word, @Nullable PlayerId player) implements BoggleCommand {}
}
