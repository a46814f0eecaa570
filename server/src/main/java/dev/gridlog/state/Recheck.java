package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.EventCodec;
import dev.gridlog.codec.FirstEvent;
import dev.gridlog.codec.Ghost;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.Options;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.state.seats.UserText;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Holds a saved or stored event to the rules of play, which decide its command again. */
public final class Recheck {
  private Recheck() {}

  /** Like {@link SessionState#fold}, but refuses an event that could not have come next. */
  public static SessionState fold(GameType type, @Nullable SessionState state, LogEntry entry) {
    require(
        (state == null) == entry.stored().type().equals(EventCodec.CREATED),
        "the first event must be \"created\", and no other");
    if (state == null) {
      require(entry.stamp().by() == null, "nobody is seated before the first event");
      Ghost ghost = FirstEvent.of(entry.event()).settings().ghost();
      if (ghost != null) {
        UserText.savedName(ghost.name());
      }
      Options<?> options = optionsOf(type.game(), FirstEvent.of(entry.event()).created());
      type.options().read((ObjectNode) Wire.tree(options)).create(new Random(0));
    } else if (entry.event() instanceof SeatEvent.Reopened) {
      require(entry.stamp().by() == null, "it is the server's own event, and names no player");
    } else {
      decisionOf(state, entry.event(), entry.stamp()).check(entry.event());
    }
    return SessionState.foldWithHistory(type, state, entry);
  }

  private static <E> Options<E> optionsOf(Game<?, ?, E> game, Object created) {
    return game.optionsOf(game.types().events().cast(created));
  }

  private static Decision<?> decisionOf(SessionState state, Object event, Stamp stamp) {
    PlayerId by = stamp.by();
    if (event instanceof SeatEvent.CountdownStopped) {
      require(by == null && state.hasCopiedCountdown(), "no copied countdown was waiting");
      return Decision.of(event);
    } else if (event instanceof SeatEvent.ClockHeld held) {
      require(by == null && state.holdsClock(), "no clock was running that could be held");
      require(
          held.millis() > 0 && held.millis() <= stamp.at() - state.latest().at(),
          "millis must lie within the time since the event before");
      return Decision.of(event);
    } else if (by == null) {
      require(state.suspendedAt() == null, "the clocks stand still until someone takes a seat");
      require(state.isDue(stamp.at()), "by is missing, and no clock calls for it");
      return state.decideDue();
    }
    Object command =
        event instanceof SeatEvent own
            ? SessionState.SEATS.commandOf(own, stamp)
            : state.game().commandOf(event, stamp);
    require(
        command instanceof SeatCommand.TakeSeat || state.seats().isSeated(by),
        by + " is not seated");
    if (!(command instanceof SeatCommand)) {
      require(!state.isDue(stamp.at()), "the time was up");
    }
    if (!(command instanceof SeatCommand) || command instanceof SeatCommand.SetHandicap) {
      // As if it had been sent, which holds its fields to their ranges.
      state
          .type()
          .formOf(command.getClass().getAnnotation(CommandType.class).name())
          .read((ObjectNode) Wire.tree(command));
    }
    // Who was online is not in a log, so any claim passes.
    return state.decide(command, state.contextFor(by, stamp.at(), Long.MAX_VALUE, true));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(BAD_REQUEST, otherwise);
    }
  }
}
