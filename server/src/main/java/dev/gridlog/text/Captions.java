package dev.gridlog.text;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells what every game has, its seats and chat, and leaves the board to its {@link GameText}. */
public final class Captions {
  /** Controls, line breaks, and what reorders a line. Joiners stay, as some scripts need them. */
  private static final Pattern ACTED_ON =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+");

  private final GameText text;

  public Captions(GameText text) {
    this.text = text;
  }

  /** What happened, to follow the name of the player who did it: "took back 7 in r4c5". */
  public Phrase captionPhrase(GameText.Moment moment) {
    JsonNode patch = moment.patch();
    Phrase caption =
        switch (moment.event()) {
          case "player_joined" -> phrase("joined");
          case "seat_taken" -> phrase("is back");
          case "player_left" -> phrase("left // the game; it follows a player's name");
          case "player_renamed" ->
              phrase("changed their name from {name}", inert(nameOf(moment.by(), moment.before())));
          case "chat_posted" ->
              phrase(
                  "said: {text}",
                  inert(String.join("", patch.path("chat").findValuesAsText("text"))));
          case "note_pinned" ->
              phrase(
                  "pinned a note to step {step}: {text}",
                  patch.path("notes").findPath("step").asLong(),
                  inert(patch.path("notes").findPath("text").asText()));
          case "note_unpinned" -> phrase("removed a note");
          case "lock_set" ->
              moment.after().has("locked")
                  ? phrase("locked the game")
                  : phrase("unlocked the game");
          case "host_changed" ->
              phrase(
                  "made {name} the host",
                  inert(nameOf(patch.path("host").asText(), moment.after())));
          case "player_kicked" -> phrase("removed {name}", whoseSeat(moment, "left"));
          case "seat_released" -> phrase("freed the seat of {name}", whoseSeat(moment, "vacant"));
          case "bot_seated" -> phrase("seated the bot {name}", whoseSeat(moment, "bot"));
          case "handicap_set" ->
              phrase(
                  "changed the handicap of {name}",
                  inert(
                      nameOf(
                          patch
                              .path("players")
                              .propertyStream()
                              .map(Map.Entry::getKey)
                              .findFirst()
                              .orElse(moment.by()),
                          moment.after())));
          case "standings_carried" -> phrase("brought the standings along");
          case "table_moved" -> phrase("took the table to another game");
          case "countdown_stopped" -> phrase("The countdown was called off");
          case "clock_held" -> phrase("The clock was held while the server was down");
          case "reopened" -> phrase("The game was opened again from here");
          default -> text.captionPhrase(moment);
        };
    boolean ends = patch.path("status").asText().equals("finished");
    return ends ? phrase("{clause}, which ends the game", caption) : caption;
  }

  public static String inEnglish(Phrase caption) {
    return inert(caption.toString());
  }

  /** Scripts print captions as they come, so what a terminal would act on is spelled out. */
  static String inert(String text) {
    return ACTED_ON.matcher(text).replaceAll(found -> Quote.harmless(found.group()));
  }

  private static Object whoseSeat(GameText.Moment moment, String became) {
    return moment
        .patch()
        .path("players")
        .propertyStream()
        .filter(seat -> seat.getValue().path(became).asBoolean())
        .<Object>map(seat -> inert(nameOf(seat.getKey(), moment.after())))
        .findFirst()
        .orElse(phrase("a player"));
  }

  /** The caption as a sentence, and under it whatever the game has to explain. */
  List<String> sentences(GameText.Moment moment) {
    String subject = moment.by() == null ? "" : nameOf(moment.by(), moment.after()) + " ";
    String stop = Set.of("chat_posted", "note_pinned").contains(moment.event()) ? "" : ".";
    List<String> lines =
        new ArrayList<>(List.of(subject + inEnglish(captionPhrase(moment)) + stop));
    text.explain(moment).forEach(reason -> lines.add("    " + reason));
    return lines;
  }

  /** The board, and a line about the players. */
  List<String> draw(JsonNode state) {
    List<String> lines = new ArrayList<>(text.draw(state));
    String players =
        state
            .path("players")
            .propertyStream()
            .filter(seat -> !seat.getValue().has("left"))
            .map(seat -> nameOf(seat.getKey(), state) + notesOn(seat.getKey(), state))
            .collect(Collectors.joining(", "));
    lines.add(
        "The game is %s. %s"
            .formatted(
                state.path("status").asText().replace("playing", "on"),
                players.isEmpty() ? "Nobody is seated." : "Players: " + players + "."));
    return lines;
  }

  List<String> legend(JsonNode state) {
    return text.legend(state).map(signs -> "Key: " + signs).stream().toList();
  }

  /** The host's role, and whatever the game counts for each player. */
  private static String notesOn(String player, JsonNode state) {
    List<String> notes = new ArrayList<>(List.of(player));
    if (state.path("host").asText().equals(player)) {
      notes.add("host");
    }
    for (Map.Entry<String, JsonNode> field : state.path("players").path(player).properties()) {
      if (field.getValue().isNumber()) {
        notes.add(field.getKey() + " " + field.getValue());
      } else if (field.getValue().isBoolean()) {
        notes.add(field.getKey());
      }
    }
    return " (" + String.join(", ", notes) + ")";
  }

  static String nameOf(@Nullable String player, JsonNode state) {
    return state
        .path("players")
        .path(String.valueOf(player))
        .path("name")
        .asText(String.valueOf(player));
  }
}
