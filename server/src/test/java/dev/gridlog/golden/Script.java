package dev.gridlog.golden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What some clients do, in scenes that share no connections. A recording is a script with what was
 * heard indented under each step, so it can be played again.
 *
 * <pre>
 * ## A scene's title
 * ann &gt; FRAME                sends it, on a connection that opens at its first use
 * tom opens ?format=text      opens a connection with this query
 * ann awaits TEXT             reads until a message holds it: after a timer, or a close
 * ann closes
 * web GET /path               also POST /path BODY or &#64;FILE, and DELETE /path Bearer TOKEN
 *   ann &lt; MESSAGE            was heard; further lines of one message have a bar
 * </pre>
 *
 * <p>A step can use an id that was heard earlier, by the name that {@link Masks} gave it.
 */
record Script(Map<String, List<Step>> scenes) {
  private static final String TITLE = "## ";
  private static final String INDENT = "  ";

  record Step(int line, String who, String verb, String text, List<String> heard) {
    Step hearing(List<String> lines) {
      return new Step(line, who, verb, text, lines);
    }

    @Override
    public String toString() {
      return (who + " " + verb + " " + text).stripTrailing();
    }
  }

  static Script read(Path file) throws IOException {
    return of(Files.readAllLines(file));
  }

  static Script of(List<String> lines) {
    Map<String, List<Step>> scenes = new LinkedHashMap<>();
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.startsWith(TITLE)) {
        steps = new ArrayList<>();
        scenes.put(line.substring(TITLE.length()), steps);
      } else if (line.startsWith(INDENT)) {
        steps.get(steps.size() - 1).heard().add(line.substring(INDENT.length()));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] words = line.split(" ", 3);
        String text = words.length > 2 ? words[2] : "";
        steps.add(new Step(i + 1, words[0], words[1], text, new ArrayList<>()));
      }
    }
    return new Script(scenes);
  }

  /** All that the clients say, and nothing that they hear. */
  String requests() {
    return scenes.values().stream()
        .flatMap(List::stream)
        .map(Step::text)
        .collect(Collectors.joining("\n"));
  }

  void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    scenes.forEach(
        (title, steps) -> {
          lines.add(TITLE + title);
          for (Step step : steps) {
            lines.add(step.toString());
            step.heard().forEach(heard -> lines.add(INDENT + heard));
          }
        });
    Files.writeString(file, String.join("\n", lines) + "\n");
  }
}
