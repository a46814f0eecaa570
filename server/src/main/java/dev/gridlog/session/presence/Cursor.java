package dev.gridlog.session.presence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.ServerMessage;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a player points and what they hold, either of which may be empty. */
public record Cursor(String cell, String holding, @Nullable Drag drag) {
  static final Cursor NONE = new Cursor("", "", null);

  /** Where the thing that is held is now. */
  public record Drag(double x, double y, @Nullable Integer turn) {}

  ServerMessage.Presence messageAbout(PlayerId player, boolean online) {
    return new ServerMessage.Presence(
        player.toString(),
        online,
        cell.isEmpty() ? null : cell,
        holding.isEmpty() ? null : holding,
        drag == null ? null : drag.x,
        drag == null ? null : drag.y,
        drag == null ? null : drag.turn);
  }

  /** For other nodes, such as {@code r2c3,} or {@code ,k7,1.5,2.0,}. Older ones read two parts. */
  String toReport() {
    String parts = cell + "," + URLEncoder.encode(holding, UTF_8);
    return drag == null
        ? parts
        : parts + "," + drag.x + "," + drag.y + "," + (drag.turn == null ? "" : drag.turn);
  }

  static Cursor ofReport(String report) {
    List<String> parts = List.of(report.split(",", -1));
    return new Cursor(
        parts.get(0),
        URLDecoder.decode(parts.get(1), UTF_8),
        parts.size() == 2
            ? null
            : new Drag(
                Double.parseDouble(parts.get(2)),
                Double.parseDouble(parts.get(3)),
                parts.get(4).isEmpty() ? null : Integer.valueOf(parts.get(4))));
  }
}
