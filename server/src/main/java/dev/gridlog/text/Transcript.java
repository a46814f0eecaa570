package dev.gridlog.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.state.Games;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One viewer's messages as text that is safe to print. It follows the state. For one thread. */
public final class Transcript {
  private final Map<String, Captions> byGame = new HashMap<>();
  private final Set<String> online = new HashSet<>();

  /** Missing until the first state, which a viewer who resumes with {@code since} never gets. */
  private JsonNode state = MissingNode.getInstance();

  public Transcript(Games games) {
    games.all().forEach(game -> byGame.put(game.name(), new Captions(game.plugin().text())));
  }

  /** What to show for the next message, which may be nothing. */
  public String hear(ServerMessage message) {
    return printable(linesFor(message));
  }

  /** The board as it now stands, without its legend. */
  public String board() {
    Captions captions = captions();
    return captions == null ? "" : printable(captions.draw(state));
  }

  private List<String> linesFor(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome) {
      return welcome(welcome);
    } else if (message instanceof ServerMessage.Diff diff) {
      return diff(diff);
    } else if (message instanceof ServerMessage.State fresh) {
      state = fresh.state();
      return draw();
    } else if (message instanceof ServerMessage.Ack ack) {
      return ack.text() == null ? List.of("OK") : ack.text().lines().toList();
    } else if (message instanceof ServerMessage.Refused refused) {
      return List.of("Error (%s): %s".formatted(refused.code().wireName(), refused.message()));
    } else if (message instanceof ServerMessage.Presenter it) {
      return List.of(
          "The presenter of %s is %s."
              .formatted(it.talk(), it.online() ? "at step " + it.seq() : "away"));
    }
    return presence((ServerMessage.Presence) message);
  }

  private List<String> welcome(ServerMessage.Welcome welcome) {
    state = Objects.requireNonNullElse(welcome.state(), MissingNode.getInstance());
    online.clear();
    List<String> lines = new ArrayList<>(draw());
    if (welcome.player() == null) {
      lines.add("You are watching. Type board or help at any time.");
    } else {
      lines.add(
          "You are %s. Type board or help at any time."
              .formatted(Captions.nameOf(welcome.player(), state)));
      lines.add("Friends play with: join %s NAME".formatted(welcome.session()));
      lines.add("Others look on with: watch " + welcome.watch());
      lines.add("You come back with: resume %s %s".formatted(welcome.session(), welcome.token()));
    }
    return lines;
  }

  private List<String> diff(ServerMessage.Diff diff) {
    Captions captions = captions();
    if (captions == null) {
      return List.of("%d. %s (type board to catch up)".formatted(diff.seq(), diff.event()));
    }
    JsonNode before = state;
    state = MergePatch.apply(before, diff.patch());
    List<String> lines =
        captions.sentences(
            new GameText.Moment(diff.event(), diff.by(), before, diff.patch(), state));
    lines.set(0, diff.seq() + ". " + lines.get(0));
    return lines;
  }

  /** Comings and goings. A moving cursor is not worth a line. */
  private List<String> presence(ServerMessage.Presence presence) {
    boolean isNews =
        presence.online() ? online.add(presence.player()) : online.remove(presence.player());
    String where = presence.online() ? " is here." : " is away.";
    return isNews ? List.of(Captions.nameOf(presence.player(), state) + where) : List.of();
  }

  private List<String> draw() {
    Captions captions = captions();
    return captions == null
        ? List.of()
        : Stream.concat(captions.draw(state).stream(), captions.legend(state).stream()).toList();
  }

  private @Nullable Captions captions() {
    return byGame.get(state.path("game").asText());
  }

  private static String printable(List<String> lines) {
    return lines.stream().map(Quote::harmless).collect(Collectors.joining("\n"));
  }
}
