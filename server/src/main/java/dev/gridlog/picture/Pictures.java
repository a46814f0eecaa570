package dev.gridlog.picture;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.drew.imaging.FileType;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Options;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.PictureStore;
import dev.gridlog.store.PictureStore.Description;
import dev.gridlog.store.PictureStore.Picture;
import dev.gridlog.store.Store;
import dev.gridlog.store.Upkeep;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;

/**
 * Takes pictures in and gives them out. One is decoded at a time, as each may take a third of a
 * small heap. Thread-safe, and each method that returns a value blocks.
 */
public final class Pictures {
  private static final int ID_BYTES = 16;
  private static final long SWEEP_MILLIS = 10 * 60 * 1000;

  private final Executor decoder = Environment.pool("pictures", 1, Limits.UPLOADS_WAITING);
  private final PictureStore store;
  private final Upkeep upkeep;
  private final Environment environment;
  private final boolean takesUploads;

  public Pictures(Store store, Environment environment, boolean takesUploads) {
    this.store = store.pictures();
    this.upkeep = store.upkeep();
    this.environment = environment;
    this.takesUploads = takesUploads;
  }

  public boolean takesUploads() {
    return takesUploads;
  }

  /** A stored picture is named by its content, so a save cannot put another in its place. */
  public static String idOf(byte[] jpeg) {
    return HexFormat.of().formatHex(Arrays.copyOf(Secrets.sha256(jpeg), ID_BYTES));
  }

  /** {@code statedBytes} is below 0 if the sender has not said. */
  public Description upload(InputStream file, long statedBytes, Quota quota) throws IOException {
    quota.requireMayCreate();
    await(upkeep.requireRoom());
    requireUploads();
    requireAtMost(statedBytes);
    quota.copiedKib.requireSome();
    // On disk, so that slow senders hold no heap.
    try (FileChannel waiting =
        FileChannel.open(Files.createTempFile("gridlog-", null), READ, WRITE, DELETE_ON_CLOSE)) {
      long bytes = waiting.transferFrom(Channels.newChannel(file), 0, Limits.UPLOAD_BYTES + 1L);
      quota.copiedKib.charge(bytes / 1024);
      requireAtMost(bytes);
      Picture picture = decode((memory, limit) -> convert(waiting, memory, limit), quota);
      // A small file can make a large picture.
      quota.copiedKib.charge((picture.jpeg().length - bytes) / 1024);
      return add(picture);
    }
  }

  private static Picture convert(FileChannel upload, Memory.Share memory, TimeLimit limit) {
    BufferedImage pixels = PictureWriter.upright(read(upload, memory, limit));
    return pictureOf(PictureWriter.jpegOf(pixels), pixels);
  }

  private static PictureReader.Decoded read(
      FileChannel upload, Memory.Share memory, TimeLimit limit) {
    try {
      memory.reserve(upload.size());
      byte[] file = new byte[(int) upload.size()];
      Channels.newInputStream(upload).readNBytes(file, 0, file.length);
      // The file has been let go of by the time that the result is drawn.
      long beside = Math.max(file.length, PictureWriter.HEAP_BYTES);
      return PictureReader.read(file, decoding -> memory.reserve(decoding + beside), limit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Stores the picture of a save file as it is, if an upload could have led to it. */
  public Description restore(byte[] jpeg, Quota quota) {
    if (await(store.describe(idOf(jpeg))).isEmpty()) {
      requireUploads();
    }
    quota.copiedKib.requireSome();
    quota.copiedKib.charge(jpeg.length / 1024);
    return add(decode((memory, limit) -> checked(jpeg, memory, limit), quota));
  }

  private static Picture checked(byte[] jpeg, Memory.Share memory, TimeLimit limit) {
    BufferedImage pixels = PictureReader.read(jpeg, memory::reserve, limit).pixels();
    if (PictureReader.typeOf(jpeg) != FileType.Jpeg || !FileFacts.isAsStored(jpeg)) {
      throw new Refusal(BAD_REQUEST, phrase("the picture is not one that Gridlog has stored"));
    }
    return pictureOf(jpeg, pixels);
  }

  private static Picture pictureOf(byte[] jpeg, BufferedImage pixels) {
    return new Picture(new Description(idOf(jpeg), pixels.getWidth(), pixels.getHeight()), jpeg);
  }

  private Picture decode(BiFunction<Memory.Share, TimeLimit, Picture> work, Quota quota) {
    return await(
        SlowWork.startOn(
            decoder,
            limit -> {
              try (Memory.Share memory = environment.sessionMemory().newShare()) {
                return work.apply(memory, limit);
              }
            },
            Limits.DECODING_MILLIS,
            environment,
            quota));
  }

  private Description add(Picture picture) {
    await(store.add(picture, environment.clock().millis()));
    return picture.about();
  }

  public byte[] jpegOf(String id, Quota quota) {
    quota.readKib.requireSome();
    byte[] jpeg =
        (Options.isUpload(id) ? await(store.find(id)) : Optional.<Picture>empty())
            .orElseThrow(() -> new Refusal(NOT_FOUND, phrase("no picture has this id")))
            .jpeg();
    quota.readKib.charge(jpeg.length / 1024);
    return jpeg;
  }

  /** Erases the uploads that no game has used, now and then, until the process ends. */
  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, there is the next sweep.
  public void keepErasingUnused() {
    store.eraseUnused(environment.clock().millis());
    environment.timer().after(SWEEP_MILLIS, this::keepErasingUnused);
  }

  private void requireUploads() {
    if (!takesUploads) {
      throw new Refusal(
          FORBIDDEN, phrase("this server takes no pictures; choose one from the gallery"));
    }
  }

  private static void requireAtMost(long bytes) {
    if (bytes > Limits.UPLOAD_BYTES) {
      throw new Refusal(
          TOO_LARGE, phrase("a picture's file holds {most} MB at most", Limits.UPLOAD_BYTES >> 20));
    }
  }
}
