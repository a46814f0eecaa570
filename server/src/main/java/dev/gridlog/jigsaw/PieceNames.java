package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;

/** A game's pieces are k1, k2 and so on. */
public final class PieceNames {
  private PieceNames() {}

  public static String of(int index) {
    return "k" + (index + 1);
  }

  public static Refusal unknown(String typed, int count) {
    return new Refusal(
        BAD_REQUEST,
        phrase("piece must be from k1 to k{count}, not {typed}", count, Quote.of(typed)));
  }
}
