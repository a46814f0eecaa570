package dev.gridlog.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Failures;
import dev.gridlog.text.Transcript;

/** A connection that is sent sentences in place of JSON. */
record TextTransport(Transport wire, Transcript transcript) implements Transport {
  @Override
  public void send(byte[] message) {
    String text;
    try {
      text = Wire.decodeServerMessage(new String(message, UTF_8)).map(transcript::hear).orElse("");
    } catch (RuntimeException inAGamesText) {
      text =
          Failures.refusalFor(inAGamesText).code().wireName() + ": this cannot be put into words";
    }
    if (!text.isEmpty()) {
      wire.send(text.getBytes(UTF_8));
    }
  }

  @Override
  public void flush() {
    wire.flush();
  }

  @Override
  public void whenWritten(Runnable task) {
    wire.whenWritten(task);
  }

  @Override
  public void readNext() {
    wire.readNext();
  }

  @Override
  public void close(CloseReason reason) {
    wire.close(reason);
  }
}
