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
  record PlayerJoined(String name, boolean host, @Private String tokenHash)
      implements SessionEvent {}

  @JsonTypeName("player_renamed")
  record PlayerRenamed(String name) implements SessionEvent {}

  /** A seat is given up. If it was the host's, {@code newHost} has the role next. */
  @JsonTypeName("player_left")
  record PlayerLeft(@Nullable PlayerId newHost) implements SessionEvent {}

  @JsonTypeName("chat_posted")
  record ChatPosted(String text) implements SessionEvent {}
}
