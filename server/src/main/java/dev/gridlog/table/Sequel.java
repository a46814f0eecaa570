package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Fields;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The session that a table has gone on to. Players learn both its ids, and others its watch id. */
final class Sequel {
  static final List<CommandForm> COMMANDS = List.of(CommandForm.of("again", "session", "watch"));

  private @Nullable String sessionId;
  private @Nullable String watchId;

  /** The host has made the next session already, so that they are the first to sit down in it. */
  Decision decide(Command command) {
    command.requireHost();
    String session = id(command.fields(), "session");
    String watch = id(command.fields(), "watch");
    if (session.equals(watch)) {
      throw new Refusal(BAD_REQUEST, "watch must be the next game's watch id, not its session id");
    }
    return session.equals(sessionId) && watch.equals(watchId)
        ? Decision.NOTHING
        : Decision.of(new SessionEvent.TableMoved(session, watch));
  }

  private static String id(Fields fields, String name) {
    String id = Secrets.normalId(fields.text(name));
    if (!Secrets.isId(id)) {
      throw new Refusal(
          BAD_REQUEST, name + " must be an id of the next game, as its welcome gave it");
    }
    return id;
  }

  void apply(SessionEvent.TableMoved event, List<PlayerId> players, Changes changes) {
    facts(players).forEach(changes::expect);
    sessionId = event.session();
    watchId = event.watch();
  }

  List<Fact> facts(List<PlayerId> players) {
    List<Fact> facts = new ArrayList<>(List.of(Fact.at(List.of("next", "watch"), () -> watchId)));
    players.forEach(
        it -> facts.add(Fact.at(List.of("next", "session"), () -> sessionId).onlyFor(it)));
    return facts;
  }
}
