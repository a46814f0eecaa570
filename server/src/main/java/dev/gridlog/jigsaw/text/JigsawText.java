package dev.gridlog.jigsaw.text;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import java.util.Optional;

/** A jigsaw in words: what the solver says, and for the rest, the text of its mode. */
public final class JigsawText implements GameText.Translated {
  private static GameText of(JsonNode state) {
    return TableText.isFor(state) ? new TableText() : new SlotText();
  }

  @Override
  public List<String> draw(JsonNode state) {
    return of(state).draw(state);
  }

  @Override
  public Optional<String> legend(JsonNode state) {
    return of(state).legend(state);
  }

  @Override
  public Phrase captionPhrase(Moment moment) {
    return moment.event().equals("hinted")
        ? phrase("asked for a hint")
        : of(moment.after()).captionPhrase(moment);
  }

  @Override
  public Optional<Subject> subject(Moment moment) {
    return of(moment.after()).subject(moment);
  }

  @Override
  public List<String> explain(Moment moment) {
    JsonNode hint = moment.after().at("/board/hint");
    String text = hint.path("text").asText();
    return switch (moment.event()) {
      case "piece_deduced", "group_deduced" -> List.of(text);
      case "hinted" ->
          List.of(
              text,
              "They are %s and %s."
                  .formatted(hint.path("piece").asText(), hint.path("other").asText()));
      default -> List.of();
    };
  }
}
