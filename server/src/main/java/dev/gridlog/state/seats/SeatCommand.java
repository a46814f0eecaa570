package dev.gridlog.state.seats;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Typed;
import org.jspecify.annotations.Nullable;

/** The commands that every game has. */
public sealed interface SeatCommand {
  /** What a {@code join} without a token comes to. No client can send it. */
  record TakeSeat(@Nullable String name, @Nullable String tokenHash) implements SeatCommand {}

  @CommandType(name = "chat", example = "TEXT", help = "say a line")
  record Chat(@Typed(restOfLine = true) String text) implements SeatCommand {}

  @CommandType(name = "rename", example = "NAME", help = "change your name")
  record Rename(@Typed(restOfLine = true) String name) implements SeatCommand {}

  @CommandType(name = "leave", help = "give up your seat")
  record Leave() implements SeatCommand {}

  @CommandType(name = "claim", help = "become host, if the host is away", whenFull = true)
  record Claim() implements SeatCommand {}

  @CommandType(
      name = "lock",
      help = "allow no new seats; lock off allows them again",
      hostOnly = true)
  record Lock(@Nullable Boolean locked) implements SeatCommand {}

  @CommandType(name = "kick", example = "p2", help = "end a seat", hostOnly = true)
  record Kick(PlayerId player) implements SeatCommand {}

  @CommandType(
      name = "release",
      example = "p2",
      help = "make a seat vacant, for whoever joins with its name",
      hostOnly = true)
  record Release(PlayerId player) implements SeatCommand {}

  @CommandType(name = "promote", example = "p2", help = "pass on the role", hostOnly = true)
  record Promote(PlayerId player) implements SeatCommand {}

  @CommandType(
      name = "again",
      example = "CODE WATCH",
      help = "lead everyone to another session",
      hostOnly = true)
  record Again(String session, String watch) implements SeatCommand {}
}
