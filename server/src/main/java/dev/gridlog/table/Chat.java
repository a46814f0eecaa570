package dev.gridlog.table;

import dev.gridlog.game.Changes;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Limits;
import dev.gridlog.table.SessionEvent.ChatPosted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The latest chat lines, by seq. Older ones leave the state and stay in the log. */
final class Chat {
  static final List<CommandForm> COMMANDS = List.of(CommandForm.of("chat", "text"));

  private record Line(PlayerId by, String text) {}

  private final NavigableMap<Long, Line> lines = new TreeMap<>();

  void post(ChatPosted event, Stamp stamp, Changes changes) {
    changes.expect(fact(stamp.seq()));
    lines.put(stamp.seq(), new Line(stamp.player(), event.text()));
    if (lines.size() > Limits.CHAT_LINES_KEPT) {
      changes.expect(fact(lines.firstKey()));
      lines.pollFirstEntry();
    }
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(List.of(Fact.at(List.of("chat"), Map::of)));
    lines.keySet().forEach(seq -> facts.add(fact(seq)));
    return facts;
  }

  private Fact fact(long seq) {
    return Fact.at(List.of("chat", Long.toString(seq)), () -> lines.get(seq));
  }
}
