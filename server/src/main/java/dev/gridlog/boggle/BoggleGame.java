package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.words.Glossary;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.Board;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Narration;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Boggle: everyone hunts for words on one board, and sees the others' only when the round ends. */
public final class BoggleGame implements Game {
  static final int MIN_SIZE = 3;
  static final int MAX_SIZE = 10;

  private static final int MAX_SECONDS = 24 * 60 * 60;
  private static final int MAX_ROUNDS = 100;
  private static final int MAX_MIN_LENGTH = 12;
  private static final List<String> OPTIONS =
      List.of("size", "dice", "grid", "seconds", "minLength", "rounds", "cancelShared", "seed");

  private final Supplier<Vocabulary> vocabulary;
  private final Runnable prefetch;
  private final RandomGenerator chance;

  /**
   * @param vocabulary may wait while the words are loaded
   * @param prefetch is told when a board opens, so that the words can be ready before its round
   * @param chance deals the boards of games that have no seed; thread-safe
   */
  public BoggleGame(Supplier<Vocabulary> vocabulary, Runnable prefetch, RandomGenerator chance) {
    this.prefetch = prefetch;
    this.vocabulary = vocabulary;
    this.chance = chance;
  }

  @Override
  public String name() {
    return "boggle";
  }

  @Override
  public List<CommandForm> commands() {
    return BoggleBoard.COMMANDS;
  }

  @Override
  public List<Class<?>> storedTypes() {
    return List.of(BoggleEvent.class, FoundWord.class);
  }

  @Override
  public Decision create(Fields options, RandomGenerator random) {
    options.allowing("Boggle's options", OPTIONS);
    Grid grid = options.has("grid") ? playable(Grid.parse(options.text("grid"))) : null;
    Optional<Dice> chosen = options.choice("dice", Dice.class);
    int size = options.integer("size", MIN_SIZE, MAX_SIZE, chosen.map(Dice::usualSize).orElse(4));
    if (grid != null) {
      size = Math.max(MIN_SIZE, Math.max(grid.rows(), grid.columns()));
    }
    int side = size;
    // A typed grid decides the size, and with it the dice of any later rounds.
    Dice dice = chosen.filter(it -> grid == null || it.fit(side)).orElse(Dice.usualFor(size));
    BoggleEvent.Created created =
        new BoggleEvent.Created(
            size,
            dice,
            options.integer("seconds", 0, MAX_SECONDS, 180),
            options.integer("minLength", 1, MAX_MIN_LENGTH, size <= 4 ? 3 : 4),
            options.integer("rounds", 1, MAX_ROUNDS, 1),
            options.flag("cancelShared", true),
            grid == null ? null : grid.toRows(),
            options.has("seed") ? options.seed(random) : null);
    vet(created);
    return Decision.of(created);
  }

  static Grid playable(Grid grid) {
    if (Math.max(grid.rows(), grid.columns()) > MAX_SIZE) {
      throw new Refusal(BAD_PUZZLE, "a game's grid has " + MAX_SIZE + " rows and columns at most");
    }
    return grid;
  }

  @Override
  public void vet(Event first) {
    if (!(first instanceof BoggleEvent.Created rules)) {
      throw new Refusal(BAD_REQUEST, "the first event must be \"created\"");
    }
    Fields fields = new Fields((ObjectNode) Wire.tree(rules));
    fields.integer("size", MIN_SIZE, MAX_SIZE);
    fields.integer("seconds", 0, MAX_SECONDS);
    fields.integer("minLength", 1, MAX_MIN_LENGTH);
    fields.integer("rounds", 1, MAX_ROUNDS);
    if (!rules.dice().fit(rules.size())) {
      throw new Refusal(
          BAD_REQUEST,
          "size must be %d with those dice; the dice \"mix\" fit any size"
              .formatted(rules.dice().usualSize()));
    }
  }

  @Override
  public Board open(Event first) {
    prefetch.run();
    BoggleEvent.Created rules = (BoggleEvent.Created) first;
    return new BoggleBoard(rules, new Referee(rules, vocabulary, chance));
  }

  @Override
  public Narration narration() {
    return new BoggleNarration();
  }

  @Override
  public Object inspect(Fields request, TimeLimit limit) {
    String word = WordList.plain(request.allowing("an inspection", List.of("word")).text("word"));
    return Map.of("definitions", Glossary.get().define(word));
  }
}
