package dev.gridlog.golden;

import dev.gridlog.golden.Script.Step;
import java.util.List;
import java.util.regex.Pattern;

/** Where today's jar is meant to differ from the recordings of 0.1.0, which are never changed. */
final class Corrections {
  private static final Pattern ADDED =
      Pattern.compile(
          ",\"right\":\\d+|, right \\d+|,\"typedIn\":true|,\"solution\":\"\\d+\"|\"gridLost\":true,| pencil,|, batch|\"route\":\"\\w{4}\",|,\"route\":\"\\w{4}\"");

  /** Boggle's new command, a flaw's direction, and in a save, what a hint is translated from. */
  private static final Pattern ADDED_WITH_LANGUAGES =
      Pattern.compile(
          "(?<=start, )team, |(?<=, )(?:bot|handicap|pin_note), |, unpin_note|,\"direction\":\"\\w+\"(?=}],\"grid\")|,\"key\":\".*?(?=,\"runs\":)");

  /** 0.1.0 gave this player a new seat, since their old one's name has two spaces in a row. */
  private static final String LOST_SEAT = "Bergerdo  2";

  private static final Pattern NOW_OFFERED =
      Pattern.compile(
          "hint.{1,2} is unknown; the commands of jigsaw|jigsaw has no puzzles to inspect");

  /** The solver quoted an edge's number, and now speaks of the picture. */
  private static final Pattern JIGSAW_REASON =
      Pattern.compile(
          "The piece [a-z ]+ r\\d+c\\d+ ends in the edge \\d+, and only one other piece has it"
              + "|This [a-z ]+ belongs [a-z ]+ of the picture");

  private Corrections() {}

  /**
   * A scene up to the step after which it takes another course, without what was refused and is now
   * offered.
   */
  static List<Step> comparable(List<Step> scene) {
    return scene.stream()
        .takeWhile(step -> !(step.text().startsWith("join") && step.text().endsWith(LOST_SEAT)))
        .filter(step -> step.heard().stream().noneMatch(NOW_OFFERED.asPredicate()))
        .toList();
  }

  /** Three stored Boggles were paused, for 14, 15 and 6 ms, which 0.1.0 counted as played. */
  static String ofRecorded(Step step) {
    String heard = heardIn(step);
    return heard.contains("\"boggle\"") || heard.contains("round_ended")
        ? heard
            .replaceAll("(?<=[mM]illis\":)199\\b", "185")
            .replaceAll("(?<=[mM]illis\":)143\\b", "128")
            .replaceAll("(?<=[mM]illis\":)102\\b", "96")
        : heard;
  }

  static String withoutAdditions(Step played) {
    return ADDED_WITH_LANGUAGES
        .matcher(ADDED.matcher(heardIn(played)).replaceAll(""))
        .replaceAll("");
  }

  private static String heardIn(Step step) {
    return JIGSAW_REASON.matcher(String.join("\n", step.heard())).replaceAll("<reason>");
  }
}
