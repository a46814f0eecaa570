package dev.gridlog.jigsaw.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where every piece is at one moment. Immutable. */
public final class Table {
  private final Pieces pieces;
  private final List<Spot> spots;
  private final int joined;

  /** Made when it is first needed, since folding a log needs none. */
  private volatile @Nullable Groups groups;

  private Table(Pieces pieces, List<Spot> spots, int joined) {
    this.pieces = pieces;
    this.spots = spots;
    this.joined = joined;
  }

  public static Table of(Setup setup) {
    Pieces pieces = new Pieces(setup);
    return new Table(pieces, pieces.names().stream().map(Spot::untouched).toList(), 0);
  }

  public Table with(List<Spot> changed) {
    List<Spot> all = new ArrayList<>(spots);
    int nowJoined = joined;
    for (Spot spot : changed) {
      Spot old = all.set(pieces.numberOf(spot.piece()), spot);
      nowJoined += (spot.on() == null ? 0 : 1) - (old.on() == null ? 0 : 1);
    }
    return new Table(pieces, all, nowJoined);
  }

  public Pieces pieces() {
    return pieces;
  }

  /** When no piece lies by itself, every chain of them ends on the frame. */
  public boolean isComplete() {
    return joined == spots.size();
  }

  /** It has a pose, or is on something. */
  public Spot spotOf(String piece) {
    return spotOf(pieces.numberOf(piece));
  }

  Spot spotOf(int piece) {
    Spot spot = spots.get(piece);
    return spot.at() == null && spot.on() == null
        ? Spot.lying(spot.piece(), pieces.setup().pieces().get(piece).at())
        : spot;
  }

  public Groups groups() {
    Groups known = groups;
    if (known == null) {
      known = new Groups(pieces, this::spotOf);
      groups = known;
    }
    return known;
  }
}
