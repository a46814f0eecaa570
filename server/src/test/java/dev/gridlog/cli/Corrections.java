package dev.gridlog.cli;

import dev.gridlog.cli.Script.Step;
import java.util.List;
import java.util.regex.Pattern;

/** Where today's jar is meant to differ from the recordings of 0.1.0, which are never changed. */
final class Corrections {
  private static final Pattern ADDED =
      Pattern.compile(
          ",\"right\":\\d+|, right \\d+|,\"typedIn\":true|,\"solution\":\"\\d+\"|\"gridLost\":true,| pencil,|, batch|\"route\":\"\\w{4}\",|,\"route\":\"\\w{4}\"");

  /** 0.1.0 gave this player a new seat, since their old one's name has two spaces in a row. */
  private static final String LOST_SEAT = "Bergerdo  2";

  private Corrections() {}

  /** A scene up to the step after which it takes another course. */
  static List<Step> comparable(List<Step> scene) {
    return scene.stream()
        .takeWhile(step -> !(step.text().startsWith("join") && step.text().endsWith(LOST_SEAT)))
        .toList();
  }

  /** Three stored Boggles were paused, for 14, 15 and 6 ms, which 0.1.0 counted as played. */
  static String ofRecorded(Step step) {
    String heard = String.join("\n", step.heard());
    return heard.contains("\"boggle\"") || heard.contains("round_ended")
        ? heard
            .replaceAll("(?<=[mM]illis\":)199\\b", "185")
            .replaceAll("(?<=[mM]illis\":)143\\b", "128")
            .replaceAll("(?<=[mM]illis\":)102\\b", "96")
        : heard;
  }

  static String withoutAdditions(Step played) {
    return ADDED.matcher(String.join("\n", played.heard())).replaceAll("");
  }
}
