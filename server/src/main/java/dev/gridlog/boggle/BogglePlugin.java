package dev.gridlog.boggle;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gridlog.boggle.cli.BoggleCli;
import dev.gridlog.boggle.cli.WordFiles;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.rules.BoggleGame;
import dev.gridlog.boggle.rules.Inspection;
import dev.gridlog.boggle.words.Glossary;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.GameText;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A language's words are loaded when a game first wants them, and let go if memory runs short. */
public final class BogglePlugin implements GamePlugin {
  private record Question(String word) {}

  @Option(
      names = "--words",
      paramLabel = "FILE",
      split = WordFiles.BETWEEN,
      splitSynopsisLabel = ",",
      defaultValue = "${env:GRIDLOG_WORDS}",
      description = WordFiles.HELP)
  private @Nullable List<String> words;

  /** Absent unless it is serving: a replay or a check of a log needs no words. */
  private volatile @Nullable WordFiles files;

  private final LoadingCache<Language, Vocabulary> vocabularies =
      Caffeine.newBuilder().softValues().build(this::load);

  private Vocabulary load(Language language) {
    return requireNonNullElse(files, new WordFiles(null, language)).load(language);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Whoever needs them next meets a failure.
  private void prefetch(Language language) {
    if (files != null && vocabularies.getIfPresent(language) == null) {
      CompletableFuture.supplyAsync(() -> vocabularies.get(language));
    }
  }

  @Override
  public Game<?, ?, ?> game() {
    return new BoggleGame(vocabularies::get, this::prefetch, new SecureRandom());
  }

  @Override
  public GameText text() {
    return new BoggleText();
  }

  @Override
  public List<Object> commands() {
    return List.of(new BoggleCli());
  }

  @Override
  public List<Object> serveOptions() {
    return List.of(this);
  }

  @Override
  public void beforeServing() {
    files = new WordFiles(words, Language.EN);
  }

  @Override
  public Map<String, String> pages() {
    return Map.of("solver", "Gridlog's Boggle solver");
  }

  @Override
  public Object inspect(ObjectNode request, TimeLimit limit) {
    if (request.has("grid")) {
      return Inspection.FORM.read(request).solve(vocabularies::get);
    }
    String word = Form.of("an inspection", Question.class).read(request).word();
    return Map.of("definitions", Glossary.get().define(WordList.plain(word, Language.EN)));
  }
}
