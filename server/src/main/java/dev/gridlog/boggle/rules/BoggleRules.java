package dev.gridlog.boggle.rules;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.ErrorCode.ALREADY_FOUND;
import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_A_WORD;
import static dev.gridlog.protocol.ErrorCode.NOT_ON_BOARD;
import static dev.gridlog.protocol.ErrorCode.TOO_SHORT;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.rules.BoggleCommand.*;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleEvent.*;
import dev.gridlog.boggle.state.BoggleState;
import dev.gridlog.boggle.state.FoundWord;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.text.Quote;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.protocol.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Every rule of Boggle: who may do what, when, and which events come of it. */
record BoggleRules(Function<Language, Vocabulary> vocabularies, Dealer dealer) {
  Decision<BoggleEvent> decide(BoggleState state, BoggleCommand command, Context context) {
    if (command instanceof Word word) {
      return word(state, word.word(), context);
    } else if (command instanceof Appeal appeal) {
      String word = unlistedWord(state, appeal.word(), context);
      requireNew(state, context.by(), word);
      return Decision.unless(
          state.round().appellants(word).contains(context.by()), new WordAppealed(word));
    } else if (command instanceof Accept accept) {
      return accept(state, accept, context);
    } else if (command instanceof BoggleCommand.Team team) {
      return changeTeam(state, team, context);
    } else if (command instanceof Start start) {
      return start(state, requireNonNullElse(start.countdown(), 0), context);
    } else if (command instanceof Pause pause) {
      requireRound(state);
      boolean paused = requireNonNullElse(pause.paused(), true);
      return paused == state.clock().isPaused()
          ? Decision.nothing()
          : Decision.of(paused ? new RoundPaused() : new RoundResumed());
    }
    requireRound(state);
    return end(state);
  }

  Decision<BoggleEvent> decideDue(BoggleState state) {
    return state.clock().isCountingDown() ? deal(state) : end(state);
  }

  static void allow(BoggleState state, UndoCommand command) {
    if (command instanceof UndoCommand.Rewind) {
      throw new Refusal(FORBIDDEN, phrase("rewind is off in Boggle"));
    }
    requireInPlay(state);
  }

  private Decision<BoggleEvent> start(BoggleState state, int countdown, Context context) {
    requirePhase(state.status() != Status.FINISHED, phrase("the last round has been played"));
    requirePhase(
        state.status() == Status.WAITING && !state.clock().isCountingDown(),
        phrase("the round has been started already"));
    return countdown == 0
        ? deal(state).slowly(state.round().number())
        : Decision.of(new CountdownStarted(context.at() + countdown * 1_000L));
  }

  private Decision.Computed<BoggleEvent> deal(BoggleState state) {
    return Decision.computed(
        RoundStarted.class,
        limit -> List.of(dealer.deal(state.settings(), state.round().number() + 1)),
        it -> requireTiles(it.tiles(), state.settings().wordsIn()));
  }

  private Decision<BoggleEvent> end(BoggleState state) {
    return Decision.computed(RoundEnded.class, limit -> List.of(dealer.end(state)), any -> {});
  }

  private Decision<BoggleEvent> word(BoggleState state, String typed, Context context) {
    requireInPlay(state);
    String word = traced(state, typed, state.minLengthFor(context.by()));
    if (context.isSaved()) {
      requireNew(state, context.by(), word);
      return Decision.computed(
          WordFound.class, limit -> List.of(), it -> requireSpelling(state, it));
    }
    var listed = vocabularies.apply(state.settings().wordsIn()).find(word);
    if (listed == null) {
      throw new Refusal(NOT_A_WORD, phrase("{word} is not in the word list", Quote.of(word)));
    } else if (!state.settings().allows(listed)) {
      throw new Refusal(NOT_A_WORD, phrase("{word} is not an everyday word", Quote.of(word)));
    }
    requireNew(state, context.by(), word);
    WordFound found = WordFound.of(listed);
    FoundWord.Kind kind =
        word.length() < state.settings().minLength() && !listed.isRude()
            ? FoundWord.Kind.SHORT
            : found.kind();
    return Decision.of(new WordFound(word, pointsOf(state, word), found.spelling(), kind));
  }

  /** A word that only a handicap allows would be no help if it scored nothing. */
  private static int pointsOf(BoggleState state, String word) {
    return Math.max(Points.of(word), word.length() < state.settings().minLength() ? 1 : 0);
  }

  /** A save may come from a server with another list, but its points are this one's. */
  private static void requireSpelling(BoggleState state, WordFound it) {
    String letters =
        WordList.plain(requireNonNullElse(it.spelling(), it.word()), state.settings().wordsIn());
    Decision.of(new WordFound(letters, pointsOf(state, letters), it.spelling(), it.kind()))
        .check(it);
  }

  private static Decision<BoggleEvent> changeTeam(
      BoggleState state, BoggleCommand.Team wish, Context context) {
    PlayerId player = requireNonNullElse(wish.player(), context.by());
    int teams = state.settings().teamCount();
    if (!player.equals(context.by())) {
      context.requireHost("move another player");
    }
    requirePhase(
        state.round().number() == 0, phrase("teams are fixed once the first round has begun"));
    if (teams < 2 || wish.team() > teams) {
      throw new Refusal(
          BAD_REQUEST,
          teams < 2
              ? phrase("this game has no teams")
              : phrase("team must be from 1 to {count}", teams));
    } else if (!state.scores().players().containsKey(player)) {
      throw new Refusal(BAD_REQUEST, phrase("there is no player {id}", player));
    }
    return Decision.unless(
        state.scores().of(player).team() == wish.team(),
        new BoggleEvent.TeamJoined(player, wish.team()));
  }

  /** For those who appealed and the player who is named; with neither, for the host. */
  private Decision<BoggleEvent> accept(BoggleState state, Accept accept, Context context) {
    String word = unlistedWord(state, accept.word(), context);
    Set<PlayerId> players = new LinkedHashSet<>(state.round().appellants(word));
    if (accept.player() == null && players.isEmpty() && state.scores().finders(word) > 0) {
      // It has been accepted already. Giving it to the host as well would strike it out.
      return Decision.nothing();
    } else if (accept.player() != null || players.isEmpty()) {
      players.add(requireNonNullElse(accept.player(), context.by()));
    }
    if (!state.scores().players().keySet().containsAll(players)) {
      throw new Refusal(
          BAD_REQUEST, phrase("there is no player {id}", String.valueOf(accept.player())));
    }
    players.forEach(player -> requireNew(state, player, word));
    return Decision.of(new WordAccepted(word, Points.of(word), List.copyOf(players)));
  }

  private String unlistedWord(BoggleState state, String typed, Context context) {
    requirePhase(
        state.round().end() != null, phrase("that waits until the round's results are shown"));
    String word = traced(state, typed, state.settings().minLength());
    var listed =
        context.isSaved() ? null : vocabularies.apply(state.settings().wordsIn()).find(word);
    requirePhase(
        listed == null || !state.settings().allows(listed),
        phrase("{word} is in the word list, so it had to be entered in time", Quote.of(word)));
    return word;
  }

  /** Returns a typed word in its plain spelling, if it is long enough and on the board. */
  private static String traced(BoggleState state, String typed, int minLength) {
    String word = WordList.plain(typed, state.settings().wordsIn());
    if (word.length() < minLength) {
      throw new Refusal(TOO_SHORT, phrase("a word needs at least {count} letters", minLength));
    } else if (!state.round().grid().spells(word)) {
      throw new Refusal(NOT_ON_BOARD, phrase("no path of tiles spells {word}", Quote.of(word)));
    }
    return word;
  }

  private static void requireNew(BoggleState state, PlayerId player, String word) {
    if (state.scores().sideHas(player, word)) {
      throw new Refusal(ALREADY_FOUND, phrase("{word} is on the list already", Quote.of(word)));
    }
  }

  private static void requireInPlay(BoggleState state) {
    requireRound(state);
    requirePhase(!state.clock().isPaused(), phrase("the round is paused"));
  }

  private static void requireRound(BoggleState state) {
    requirePhase(state.status() == Status.PLAYING, phrase("no round is under way"));
  }

  private static void requireTiles(List<List<String>> rows, Language language) {
    if (rows.isEmpty()
        || rows.stream().anyMatch(row -> row.isEmpty() || row.size() != rows.get(0).size())
        || !BoggleOptions.playable(Grid.of(rows)).tiles().stream()
            .allMatch(
                tile ->
                    tile.isEmpty()
                        || (tile.length() <= Grid.LONGEST_TILE && language.isWord(tile)))) {
      throw new Refusal(
          BAD_PUZZLE,
          phrase("tiles must be a rectangle, with up to two lower-case letters on each"));
    }
  }
}
