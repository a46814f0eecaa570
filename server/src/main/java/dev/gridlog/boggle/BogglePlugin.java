package dev.gridlog.boggle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.boggle.cli.BoggleCli;
import dev.gridlog.boggle.cli.WordFile;
import dev.gridlog.boggle.rules.BoggleGame;
import dev.gridlog.boggle.words.Glossary;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameText;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A built-in word list takes seconds to load, so it waits until a game of Boggle is opened. */
public final class BogglePlugin implements GamePlugin {
  private record Question(String word) {}

  @Option(
      names = "--words",
      paramLabel = "FILE",
      defaultValue = "${env:GRIDLOG_WORDS}",
      description = WordFile.HELP)
  private @Nullable String words;

  private final CompletableFuture<WordFile> file = new CompletableFuture<>();
  private final CompletableFuture<Boolean> wanted = new CompletableFuture<>();
  private final CompletableFuture<Vocabulary> vocabulary =
      file.thenCombineAsync(wanted, (it, yes) -> new Vocabulary(it.load()));

  @Override
  public Game<?, ?, ?> game() {
    return new BoggleGame(vocabulary::join, () -> wanted.complete(true), new SecureRandom());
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
    file.complete(new WordFile(words));
    if (words != null) {
      wanted.complete(true);
    }
  }

  @Override
  public Object inspect(ObjectNode request, TimeLimit limit) {
    String word = Form.of("an inspection", Question.class).read(request).word();
    return Map.of("definitions", Glossary.get().define(WordList.plain(word)));
  }
}
