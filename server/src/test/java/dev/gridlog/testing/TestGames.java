package dev.gridlog.testing;

import dev.gridlog.boggle.BogglePlugin;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.rules.BoggleGame;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.text.GameText;
import dev.gridlog.jigsaw.plugin.JigsawPlugin;
import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.state.Games;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in games, with a Boggle that knows five words, and an {@link Auction}. */
public final class TestGames {
  private static final Map<Language, Vocabulary> WORDS = new ConcurrentHashMap<>();

  /** Only the English list is short. */
  public static Vocabulary wordsIn(Language language) {
    List<String> few = List.of("emu", "duke", "gummed", "sedum", "smug");
    return WORDS.computeIfAbsent(
        language, it -> new Vocabulary(it, it == Language.EN ? few : null));
  }

  public static final GamePlugin BOGGLE =
      new GamePlugin() {
        @Override
        public Game<?, ?, ?> game() {
          return new BoggleGame(TestGames::wordsIn, language -> {}, new Random());
        }

        @Override
        public GameText text() {
          return new BogglePlugin().text();
        }
      };

  public static final Games ALL =
      new Games(List.of(new KakuroPlugin(), BOGGLE, new JigsawPlugin(), new Auction()));

  private TestGames() {}
}
