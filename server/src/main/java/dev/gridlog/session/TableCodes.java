package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Decision;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.store.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Short codes, to be read off a big screen. One follows its table. Thread-safe, and it blocks. */
public record TableCodes(SessionDirectory directory, SessionCache cache) {
  /** A code, and the playing id of the table's newest game. */
  public record Code(String code, String session) {}

  /** Gives the table's code, and has it last a while longer. */
  public Code renew(String id, Quota quota) {
    List<String> sessions = new ArrayList<>(List.of(Secrets.normalId(id)));
    SessionState state = stateOf(sessions.get(0), quota);
    // The host may name any session as the next, so the games may go round in a circle.
    for (Seats.Next next;
        (next = state.seats().next()) != null && sessions.size() < Limits.GAMES_IN_STANDINGS; ) {
      if (state.seats().roles().anyKicked()) {
        throw new Refusal(
            FORBIDDEN, phrase("someone was removed, so this link does not lead to the next game"));
      } else if (state.seats().roles().locked()) {
        throw new Refusal(
            FORBIDDEN, phrase("the host has locked this game, but you can still watch"));
      }
      String session = requireNonNull(next.ids().session());
      state = stateOf(session, quota);
      sessions.add(session);
    }
    long now = directory.environment().clock().millis();
    Decision.requirePhase(
        now - state.latest().at() < Limits.LIVE_TABLE_MILLIS,
        phrase("nothing has happened here for hours, so there is no code"));
    Optional<String> code = Optional.empty();
    while (code.isEmpty()) {
      String fresh = Secrets.newCode(directory.environment().random());
      code = await(directory.store().codes().renew(sessions, fresh, now, now + Limits.CODE_MILLIS));
    }
    return new Code(code.get(), sessions.get(sessions.size() - 1));
  }

  private SessionState stateOf(String playingId, Quota quota) {
    Log log = await(directory.find(playingId, quota));
    if (!log.sessionId().equals(playingId)) {
      throw new Refusal(FORBIDDEN, phrase("this is a watch id: it lets you watch, but not join"));
    }
    return await(cache.ask(log, state -> state));
  }

  /** The playing id that a code leads to, unless the asker has guessed wrong too often. */
  public String find(String typed, Quota quota) {
    // A code is short, so even a right guess counts.
    quota.codeGuesses.take();
    String code = Secrets.normalId(typed);
    Optional<String> session =
        Secrets.isCode(code)
            ? await(directory.store().codes().find(code, directory.environment().clock().millis()))
            : Optional.empty();
    return session.orElseThrow(
        () -> new Refusal(NOT_FOUND, phrase("no game has this code; check the big screen")));
  }
}
