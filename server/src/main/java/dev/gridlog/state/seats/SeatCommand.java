package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Skill;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.command.Typed;
import dev.gridlog.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/** The commands that every game has. */
public sealed interface SeatCommand {
  /** What a {@code join} without a token comes to. No client can send it. */
  record TakeSeat(@Nullable String name, @Nullable String tokenHash) implements SeatCommand {}

  @CommandType(name = "chat", example = "TEXT", help = "say a line")
  record Chat(@Typed(restOfLine = true) String text) implements SeatCommand {}

  @CommandType(name = "pin_note", example = "12 TEXT", help = "pin a note to a step of the replay")
  record PinNote(@Range(min = 1) long seq, @Typed(restOfLine = true) String text)
      implements SeatCommand {}

  @CommandType(name = "unpin_note", example = "57", help = "remove the note that this step pinned")
  record UnpinNote(@Range(min = 1) long note) implements SeatCommand {}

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
      name = "bot",
      example = "casual",
      help = "seat a bot; kick removes it",
      hostOnly = true)
  record AddBot(@Nullable Skill skill) implements SeatCommand {}

  @CommandType(
      name = "handicap",
      example = "p2 multiplier=2",
      help = "replace a player's handicap",
      hostOnly = true)
  record SetHandicap(
      PlayerId player,
      @Range(min = 1, max = 12) @Nullable Integer minLength,
      @Range(min = 1, max = 5) @Nullable Double multiplier,
      @Range(min = 1, max = 600) @Nullable Integer headStart,
      @Range(min = 1, max = 200) @Nullable Integer given)
      implements SeatCommand {}

  /** What a saved event comes to if it may have been carried over from the game before. */
  record Carry(SeatEvent event) implements SeatCommand {}

  @CommandType(
      name = "again",
      example = "CODE WATCH",
      help = "lead everyone to another session; with no ids, or game=boggle, to a new one",
      hostOnly = true,
      slow = true)
  record Again(
      @Nullable String session,
      @Nullable String watch,
      @Nullable String game,
      @Nullable ObjectNode options)
      implements SeatCommand {
    public Again {
      if ((session != null || watch != null) && (game != null || options != null)) {
        throw new Refusal(
            BAD_REQUEST, phrase("again takes either session and watch, or game and options"));
      }
    }

    public static Again withIds(String session, String watch) {
      return new Again(session, watch, null, null);
    }

    public boolean hasIds() {
      return session != null || watch != null;
    }
  }
}
