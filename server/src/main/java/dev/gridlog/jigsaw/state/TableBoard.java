package dev.gridlog.jigsaw.state;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.view.View;
import dev.gridlog.jigsaw.state.JigsawWrite.OnTable;
import dev.gridlog.jigsaw.table.Pose;
import dev.gridlog.jigsaw.table.Setup;
import dev.gridlog.jigsaw.table.Spot;
import dev.gridlog.jigsaw.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** A jigsaw on the free table: where the pieces are, who joined them, and the latest hint. */
public record TableBoard(
    String picture, Table table, PMap<String, Written> written, @Nullable Hint hint)
    implements JigsawState {
  /** A piece's latest write, and the event that made it. */
  record Written(OnTable write, long seq) {}

  private record PieceView(
      Cell home,
      @Nullable Double x,
      @Nullable Double y,
      @Nullable Integer turn,
      @Nullable String on,
      @Nullable PlayerId by,
      @Nullable Boolean deduced) {}

  public static TableBoard of(String picture, Setup setup) {
    return new TableBoard(picture, Table.of(setup), HashTreePMap.empty(), null);
  }

  @Override
  public Size size() {
    return setup().size();
  }

  private Setup setup() {
    return table.pieces().setup();
  }

  @Override
  public Status status() {
    return table.isComplete() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean allowsHolding(String piece) {
    return table.pieces().has(piece) && !table.groups().isLocked(piece);
  }

  @Override
  public boolean movesTogether(String piece, String other) {
    return table.groups().areJoined(piece, other);
  }

  @Override
  public JigsawState write(List<JigsawWrite> writes, @Nullable Hint said, long seq) {
    TableBoard next =
        with(
            JigsawWrite.as(OnTable.class, writes).stream()
                .map(it -> new Written(it, seq))
                .toList());
    // Two pieces stay lit until they have been joined, whatever else is moved.
    boolean staysLit =
        hint != null && hint.other() != null && !next.movesTogether(hint.piece(), hint.other());
    return new TableBoard(
        picture, next.table, next.written, said == null && staysLit ? hint : said);
  }

  private TableBoard with(List<Written> changes) {
    PMap<String, Written> all = written;
    for (Written change : changes) {
      all = all.plus(change.write().piece(), change);
    }
    Table moved = table.with(changes.stream().map(it -> it.write().spot()).toList());
    return new TableBoard(picture, moved, all, hint);
  }

  /** What has been built on stays: a join with all of its move, and a head where it lies. */
  @Override
  public List<JigsawWrite> thatFit(List<JigsawWrite> writes) {
    Set<String> moved = writes.stream().map(JigsawWrite::piece).collect(Collectors.toSet());
    ToLongFunction<String> joinedAt = piece -> moved.contains(piece) ? 0 : joinedAt(piece);
    List<OnTable> free = new ArrayList<>();
    for (OnTable write : JigsawWrite.as(OnTable.class, writes)) {
      long writtenAt = requireNonNull(written.get(write.piece())).seq();
      if (write.spot().on() != null
          || !table.groups().isBuiltOn(write.piece(), writtenAt, joinedAt)) {
        free.add(write);
      } else if (joinedAt(write.piece()) > 0) {
        return List.of();
      }
    }
    Table after = table.with(free.stream().map(OnTable::spot).toList());
    return after.groups().arePossible() ? List.copyOf(free) : List.of();
  }

  private long joinedAt(String piece) {
    Written latest = written.get(piece);
    return latest == null || latest.write().spot().on() == null ? 0 : latest.seq();
  }

  @Override
  public Snapshot toSnapshot() {
    return new Snapshot(
        null,
        table.pieces().names().stream().map(written::get).filter(Objects::nonNull).toList(),
        hint);
  }

  @Override
  public JigsawState restore(Snapshot snapshot) {
    TableBoard moved = with(requireNonNull(snapshot.written()));
    return new TableBoard(picture, moved.table, moved.written, snapshot.hint());
  }

  @Override
  public Map<String, ?> nextOptions(JsonNode changed) {
    Map<String, Object> options = new HashMap<>(Map.of("rotation", setup().rotation()));
    if (!changed.hasNonNull("pieces")) {
      options.put("mode", Mode.TABLE);
    }
    if (!changed.hasNonNull("size")) {
      options.put("count", table.pieces().count());
    }
    return options;
  }

  @Override
  public void show(View view) {
    Setup setup = setup();
    View board = view.in("board").put("mode", Mode.TABLE).put("picture", picture);
    board.put("rows", setup.rows()).put("cols", setup.cols()).put("margin", setup.margin());
    board.put("cut", setup.cut()).flag("rotation", setup.rotation());
    View all = board.put("hint", hint).in("pieces");
    table.pieces().names().forEach(piece -> all.put(piece, viewOf(piece)));
  }

  @Override
  public Object viewOf(String piece) {
    Spot spot = table.spotOf(piece);
    Pose at = spot.at();
    Written latest = written.get(piece);
    return new PieceView(
        table.pieces().homeOf(piece),
        at == null ? null : at.x(),
        at == null ? null : at.y(),
        at == null || !setup().rotation() ? null : at.turn(),
        spot.on(),
        latest == null ? null : latest.write().by(),
        latest == null ? null : latest.write().deduced());
  }
}
