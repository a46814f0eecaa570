package dev.gridlog.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.gridlog.game.text.GameText;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.Games;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A replay's frames as CSV for a spreadsheet, a row for each event. For one thread at a time. */
public final class HistoryTable {
  private static final List<String> HEADINGS =
      List.of("seq", "time", "name", "event", "cell_or_word", "points", "caption");

  /** Without it, Excel takes UTF-8 for the local code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final ObjectWriter CSV =
      new CsvMapper().writer(CsvSchema.emptySchema().withLineSeparator("\r\n"));

  /** Spreadsheets read this as a date and a time, which they do not with ISO's T and Z. */
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /**
   * The places where text would be read as something else: at the start of a formula, a number, a
   * truth value or a date; and after a semicolon, where a spreadsheet may split the line.
   */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "^(?=[\\p{Punct}\\p{Nd}\\p{Sc}＝＋－＠]|(true|false)$"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\W*\\d)"
              + "|(?<=;)(?=[ \"]*[=+@-])(?!-\\))",
          Pattern.CASE_INSENSITIVE);

  private final Games games;
  private JsonNode state = MissingNode.getInstance();

  public HistoryTable(Games games) {
    this.games = games;
  }

  /** The rows for the next frames of a replay from its first event. The headings come with that. */
  public String rowsFor(List<String> frames) {
    List<List<?>> rows = new ArrayList<>();
    String mark = state.isMissingNode() ? BYTE_ORDER_MARK : "";
    for (String line : frames) {
      JsonNode frame = Wire.decodeObject(line.getBytes(UTF_8));
      if (frame.has("state")) {
        state = frame.get("state");
        rows.add(HEADINGS);
        rows.add(row(frame, "", "created", Optional.empty(), "The game begins"));
      } else {
        rows.add(rowOfDiff(frame));
      }
    }
    try {
      return mark + CSV.writeValueAsString(rows);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The game's name, once the first frame has come. */
  public String game() {
    return state.path("game").asText();
  }

  private List<?> rowOfDiff(JsonNode diff) {
    String event = diff.path("event").asText();
    String by = diff.path("by").textValue();
    JsonNode before = state;
    state = MergePatch.apply(before, diff.path("patch"));
    GameText.Moment moment = new GameText.Moment(event, by, before, diff.path("patch"), state);
    return row(
        diff,
        by == null ? "" : Captions.nameOf(by, state),
        event,
        games.named(game()).plugin().text().subject(moment),
        diff.path("caption").asText());
  }

  private static List<?> row(
      JsonNode frame,
      String name,
      String event,
      Optional<GameText.Subject> subject,
      String caption) {
    return List.of(
        frame.path("seq").asLong(),
        TIME.format(Instant.ofEpochMilli(frame.path("at").asLong())),
        asText(name),
        event,
        asText(subject.map(GameText.Subject::cellOrWord).orElse("")),
        subject.<Object>map(GameText.Subject::points).orElse(""),
        asText(caption));
  }

  /** Quotes do not make a field text. An apostrophe in front does. */
  private static String asText(String text) {
    return NOT_TEXT.matcher(Captions.inert(text)).replaceAll("'");
  }
}
