package dev.gridlog.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.ReplayFrames;
import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.PieceReader;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.Link;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.format.Pzprv3;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.limits.Memory;
import dev.gridlog.picture.Uploads;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.simulation.SingleConnection;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Photos;
import dev.gridlog.testing.TestGames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A reader of outside input. Whatever it is given, it may throw nothing but a clear refusal. */
enum Target {
  KAKURO {
    @Override
    void read(byte[] input) {
      Puzzle puzzle = PuzzleReader.read(TextFile.decode(input));
      assertThat(PuzzleReader.read(String.join("\n", GridNotation.write(puzzle))).squares())
          .isEqualTo(puzzle.squares());
      Pzprv3.write(puzzle);
      Link.write(puzzle);
    }
  },
  PIECES {
    @Override
    void read(byte[] input) {
      try {
        Assembly.of(PieceReader.read(TextFile.decode(input)));
      } catch (Assembly.Unsolvable verdict) {
        assertIsClear(verdict.getMessage());
      }
    }
  },
  SAVE {
    @Override
    void read(byte[] input) {
      SaveReader reader = new SaveReader(TestGames.ALL, Long.MAX_VALUE);
      List<StoredEvent> events = new ArrayList<>();
      try (Memory.Share memory = new Memory(Integer.MAX_VALUE).newShare()) {
        SaveLines lines = new SaveLines(new ByteArrayInputStream(input), memory);
        while (lines.hasMore()) {
          events.addAll(reader.read(lines.nextPage(), TimeLimit.NONE));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      reader.end();
      ReplayFrames frames = new ReplayFrames(reader.state().type(), heapBytes -> {});
      frames.skip(events.get(0));
      Wire.encode(frames.begin());
      events.stream().skip(1).map(frames::show).forEach(Wire::encode);
    }
  },
  PICTURE {
    @Override
    void read(byte[] input) {
      Uploads.convert(input);
    }

    @Override
    List<byte[]> madeInputs() throws IOException {
      List<byte[]> files =
          new ArrayList<>(
              List.of(
                  Photos.quarters("png", 16, 20),
                  Photos.withExif(Photos.quarters("jpeg", 20, 16), 6)));
      try (Stream<Path> photos = Files.list(Path.of("src/test/resources/pictures"))) {
        for (Path photo : photos.filter(it -> it.toFile().length() < 10_000).toList()) {
          files.add(Files.readAllBytes(photo));
        }
      }
      return files;
    }
  },

  /** The first byte picks the game, and the rest gets a right checksum, so that it is read. */
  SNAPSHOT {
    @Override
    void read(byte[] input) {
      SnapshotSamples.read(input);
    }

    @Override
    List<byte[]> madeInputs() {
      return SnapshotSamples.all();
    }
  },

  /** Each line is a message, typed or in JSON, from one connection to real sessions. */
  MESSAGES {
    @Override
    void read(byte[] input) {
      for (JsonNode reply : SingleConnection.repliesTo(input)) {
        assertThat(reply.path("code").asText())
            .as(reply::toString)
            .isNotIn("server_error", "unavailable");
        assertIsClear(reply.path("message").asText("none"));
      }
    }
  };

  /** Seeds for the fuzzer, and every input with which it has ever found a fault. */
  static final Path INPUTS = Path.of("src/test/resources/fuzz");

  abstract void read(byte[] input);

  /** Seeds that would go stale as files. */
  List<byte[]> madeInputs() throws IOException {
    return List.of();
  }

  void check(byte[] input) {
    try {
      read(input);
    } catch (Refusal refusal) {
      assertIsClear(refusal.getMessage());
    }
  }

  private static void assertIsClear(String message) {
    // What is in quotes is the user's own.
    assertThat(message.replaceAll("\".*\"", ""))
        .isNotBlank()
        .doesNotContain("Exception", "java.", "jackson");
    assertThat(message).hasSizeLessThan(1_000).doesNotContainPattern("\\p{Cc}");
  }

  Path folder() {
    return INPUTS.resolve(name().toLowerCase(Locale.ROOT));
  }
}
