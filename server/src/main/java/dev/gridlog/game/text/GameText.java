package dev.gridlog.game.text;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game in plain text, for terminals and captions. It is given only states and patches, so it can
 * tell a viewer nothing that they may not know.
 */
public interface GameText {
  /**
   * One event as one viewer saw it.
   *
   * @param by absent on the server's own events
   */
  record Moment(
      String event, @Nullable String by, JsonNode before, JsonNode patch, JsonNode after) {

    /** What an undo, a redo or a rewind did, in words that fit every game. */
    public Optional<String> undoCaption() {
      return undoPhrase().map(Phrase::toString);
    }

    /** The same, to be translated. */
    public Optional<Phrase> undoPhrase() {
      return Optional.ofNullable(
          switch (event) {
            case "undone" -> phrase("took back a move");
            case "redone" -> phrase("put back a move");
            case "rewound" -> phrase("went back to an earlier move");
            default -> null;
          });
    }
  }

  /**
   * What an event is about, for a table of moves.
   *
   * @param points what it adds to a player's list, or below 0, takes from it
   */
  record Subject(String cellOrWord, @Nullable Integer points) {}

  /** The board in ASCII. */
  List<String> draw(JsonNode state);

  /** What the signs in that drawing mean, in one line. */
  default Optional<String> legend(JsonNode state) {
    return Optional.empty();
  }

  /** What happened, to follow the player's name: "wrote 7 in r4c5". With no player, a clause. */
  String caption(Moment moment);

  /** The caption, for pages to translate. By default it is the same in every language. */
  default Phrase captionPhrase(Moment moment) {
    return Phrase.verbatim(caption(moment));
  }

  /** The text of a game whose captions are translated. */
  interface Translated extends GameText {
    @Override
    Phrase captionPhrase(Moment moment);

    @Override
    default String caption(Moment moment) {
      return captionPhrase(moment).toString();
    }
  }

  /** The one cell or word that the event is about, if there is one. */
  default Optional<Subject> subject(Moment moment) {
    return Optional.empty();
  }

  /** What a player at a terminal would otherwise have to ask for, such as the solver's reasons. */
  default List<String> explain(Moment moment) {
    return List.of();
  }
}
