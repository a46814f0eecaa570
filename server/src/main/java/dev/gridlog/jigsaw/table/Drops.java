package dev.gridlog.jigsaw.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What putting a piece down leads to. Each answer is the spots that change. */
public record Drops(Groups groups) {
  /** How near its place a piece snaps, in pieces. */
  private static final double REACH = 0.3;

  /** Drops a piece with its group, which joins all the true neighbours that are close. */
  public List<Spot> drop(String name, Pose pose) {
    Pieces pieces = groups.pieces;
    int piece = requireFree(name, pose);
    int head = groups.headOf(piece);
    Pose ofHead = pieces.poseOf(head, piece, pose);
    Set<Integer> near = new TreeSet<>();
    for (int member : groups.membersOf(head)) {
      for (int other : pieces.neighboursOf(member)) {
        if (!groups.areJoined(member, other)
            && !groups.isLocked(other)
            && isClose(groups.poseOf(other), pieces.poseOf(other, head, ofHead))) {
          near.add(groups.headOf(other));
        }
      }
    }
    int size = groups.sizeOf(head) + near.stream().mapToInt(groups::sizeOf).sum();
    // The whole picture needs no carrying to the frame.
    boolean locks = isClose(ofHead, pieces.inFrame(head)) || size == pieces.count();
    if (!locks && near.isEmpty()) {
      return List.of(Spot.lying(pieces.nameOf(head), ofHead));
    }
    Integer largest = locks ? null : near.stream().max(Comparator.comparing(groups::sizeOf)).get();
    String base = largest == null ? Spot.FRAME : pieces.nameOf(largest);
    List<Spot> spots = new ArrayList<>(List.of(Spot.joined(pieces.nameOf(head), base)));
    near.stream()
        .filter(other -> !other.equals(largest))
        .forEach(other -> spots.add(Spot.joined(pieces.nameOf(other), base)));
    return spots;
  }

  /** Moves a piece, and others by as much, with their groups. Nothing snaps. */
  public List<Spot> shift(String name, Pose pose, List<String> others) {
    Pieces pieces = groups.pieces;
    int piece = requireFree(name, pose);
    Pose from = groups.poseOf(piece);
    List<Spot> spots = new ArrayList<>(List.of(headAfter(piece, pose)));
    Set<Integer> moved = new TreeSet<>(Set.of(groups.headOf(piece)));
    for (String each : others) {
      int other = pieces.numberOf(each);
      // Someone may have locked it since it was selected.
      if (!groups.isLocked(other) && moved.add(groups.headOf(other))) {
        Pose shifted = groups.poseOf(other).shifted(pose.x() - from.x(), pose.y() - from.y());
        spots.add(headAfter(other, pieces.setup().keptOnTable(shifted)));
      }
    }
    return spots;
  }

  private Spot headAfter(int piece, Pose pose) {
    int head = groups.headOf(piece);
    return Spot.lying(groups.pieces.nameOf(head), groups.pieces.poseOf(head, piece, pose));
  }

  private int requireFree(String name, Pose pose) {
    int piece = groups.pieces.numberOf(name);
    if (groups.isLocked(piece)) {
      throw new Refusal(BAD_REQUEST, phrase("that piece is in its place, and locked to the frame"));
    }
    groups.pieces.setup().requireOnTable(pose);
    return piece;
  }

  private static boolean isClose(Pose one, Pose other) {
    return one.turn() == other.turn() && one.distanceTo(other.x(), other.y()) <= REACH;
  }
}
