package dev.gridlog.jigsaw.table;

import dev.gridlog.game.grid.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Lays loose pieces out around the frame, so that none hides another. */
public final class Arrangements {
  /** With their knobs, pieces this far apart do not touch. */
  private static final double TIGHT = 1.56;

  private static final double WIDE = 1.74;
  private static final double JITTER = (WIDE - TIGHT) / 2;

  /** So many places for each piece are used, which leaves gaps between them. */
  private static final double ROOM_AT_FIRST = 1.04;

  private static final double ROOM_WHEN_SPREAD = 1.6;

  private Arrangements() {}

  /** Twice what a scatter needs, which leaves room to work, and fills a screen of any shape. */
  static int marginFor(Size size) {
    int margin = 2;
    while (places(size, margin, WIDE).size() < ROOM_AT_FIRST * size.rows() * size.columns()) {
      margin++;
    }
    return 2 * margin + 1;
  }

  static List<Pose> scatter(Size size, int margin, Random random) {
    return pick(places(size, margin, WIDE), ROOM_AT_FIRST * size.rows() * size.columns(), random);
  }

  /** Spreads the loose pieces out, in a new order. */
  public static List<Spot> spread(Groups groups, Random random) {
    List<Integer> loose = groups.all().filter(groups::isLoose).boxed().toList();
    return lay(
        groups, loose, pick(freePlaces(groups, WIDE), ROOM_WHEN_SPREAD * loose.size(), random));
  }

  /** Packs the loose pieces as near to the frame as they go. */
  public static List<Spot> gather(Groups groups, boolean edgesFirst) {
    List<Integer> loose =
        groups
            .all()
            .filter(groups::isLoose)
            .boxed()
            .sorted(Comparator.comparing(piece -> !(edgesFirst && groups.pieces.isEdge(piece))))
            .toList();
    return lay(groups, loose, freePlaces(groups, TIGHT));
  }

  /** If groups leave too few places, the last pieces stay where they are. */
  private static List<Spot> lay(Groups groups, List<Integer> loose, List<Pose> places) {
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i < Math.min(loose.size(), places.size()); i++) {
      Pose from = groups.poseOf(loose.get(i));
      Pose to = new Pose(places.get(i).x(), places.get(i).y(), from.turn());
      if (!to.equals(from)) {
        spots.add(Spot.lying(groups.pieces.nameOf(loose.get(i)), to));
      }
    }
    return spots;
  }

  private static List<Pose> pick(List<Pose> nearestFirst, double count, Random random) {
    List<Pose> places = nearestFirst.subList(0, (int) Math.min(count, nearestFirst.size()));
    Collections.shuffle(places, random);
    return places.stream()
        .map(
            it ->
                it.shifted(random.nextDouble(-JITTER, JITTER), random.nextDouble(-JITTER, JITTER)))
        .toList();
  }

  private static List<Pose> freePlaces(Groups groups, double pitch) {
    Setup setup = groups.pieces.setup();
    List<Pose> staying =
        groups
            .all()
            .filter(piece -> !groups.isLoose(piece) && !groups.isLocked(piece))
            .mapToObj(groups::poseOf)
            .toList();
    List<Pose> places = places(setup.size(), setup.margin(), pitch);
    places.removeIf(place -> staying.stream().anyMatch(other -> isWithin(pitch, place, other)));
    return places;
  }

  private static boolean isWithin(double distance, Pose one, Pose other) {
    return Math.abs(one.x() - other.x()) < distance && Math.abs(one.y() - other.y()) < distance;
  }

  /** A grid around the frame, the nearest first. */
  private static List<Pose> places(Size size, int margin, double pitch) {
    List<Pose> places = new ArrayList<>();
    for (double y : line(size.rows(), margin, pitch)) {
      for (double x : line(size.columns(), margin, pitch)) {
        Pose place = new Pose(x, y, 0);
        if (beyondFrame(size, place) >= TIGHT) {
          places.add(place);
        }
      }
    }
    // The corners of a ring come last, so that a part of one is even.
    places.sort(
        Comparator.<Pose>comparingLong(place -> Math.round(100 * beyondFrame(size, place)))
            .thenComparingDouble(
                place -> place.distanceTo((size.columns() - 1) / 2.0, (size.rows() - 1) / 2.0)));
    return places;
  }

  /** Outwards from each side of the frame, and evenly along it. */
  private static List<Double> line(int side, int margin, double pitch) {
    double span = side - 1 + 2 * WIDE;
    int steps = (int) (span / pitch);
    List<Double> line = new ArrayList<>();
    for (int step = 1; step < steps; step++) {
      line.add(step * span / steps - WIDE);
    }
    for (double out = WIDE; out <= margin - JITTER; out += pitch) {
      line.addAll(List.of(-out, side - 1 + out));
    }
    return line;
  }

  /** From the nearest place in the frame, along either axis. */
  private static double beyondFrame(Size size, Pose place) {
    return Math.max(
        Math.max(-place.x(), place.x() - (size.columns() - 1)),
        Math.max(-place.y(), place.y() - (size.rows() - 1)));
  }
}
