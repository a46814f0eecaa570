package dev.gridlog.session;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import org.jspecify.annotations.Nullable;

/** The events that every game has. Each is about the player whose stamp it carries. */
sealed interface SessionEvent extends Event {

  /** A new seat. With {@code host}, the player also takes the role, which nobody held. */
  @JsonTypeName("player_joined")
  record PlayerJoined(String name, boolean host, @Private @Nullable String tokenHash)
      implements SessionEvent {}

  /** A vacant seat has a player again. */
  @JsonTypeName("seat_taken")
  record SeatTaken(boolean host, @Private @Nullable String tokenHash) implements SessionEvent {}

  /** The log so far is a copy, by import or fork. Its seats are vacant, and its clocks stopped. */
  @JsonTypeName("reopened")
  record Reopened() implements SessionEvent {}

  @JsonTypeName("player_renamed")
  record PlayerRenamed(String name) implements SessionEvent {}

  /** A seat is given up. If it was the host's, {@code newHost} has the role next. */
  @JsonTypeName("player_left")
  record PlayerLeft(@Nullable PlayerId newHost) implements SessionEvent {}

  @JsonTypeName("chat_posted")
  record ChatPosted(String text) implements SessionEvent {}
}
