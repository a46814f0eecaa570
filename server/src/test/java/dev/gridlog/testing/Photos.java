package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** Picture files. Most have four quarters: red and green above, blue and white below. */
public final class Photos {
  public static final String PLACE = "51 Secret Street";

  private Photos() {}

  public static byte[] quarters(String format, int width, int height) throws IOException {
    BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = pixels.createGraphics();
    Color[] colours = {Color.RED, Color.GREEN, Color.BLUE, Color.WHITE};
    for (int i = 0; i < 4; i++) {
      pen.setColor(colours[i]);
      pen.fillRect(i % 2 * width / 2, i / 2 * height / 2, width / 2, height / 2);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(pixels, format, file);
    return file.toByteArray();
  }

  /** One that another program has written. */
  public static byte[] resource(String name) throws IOException {
    try (InputStream file = Photos.class.getResourceAsStream("/pictures/" + name)) {
      return file.readAllBytes();
    }
  }

  /** As a phone writes it: an orientation, and after it something private. */
  public static byte[] withExif(byte[] jpeg, int orientation) {
    ByteBuffer exif = ByteBuffer.allocate(32 + PLACE.length());
    exif.put("Exif\0\0MM\0*".getBytes(US_ASCII)).putInt(8).putShort((short) 1);
    exif.putShort((short) 0x112).putShort((short) 3).putInt(1).putInt(orientation << 16).putInt(0);
    exif.put(PLACE.getBytes(US_ASCII));
    return ByteBuffer.allocate(jpeg.length + 4 + exif.capacity())
        .put(jpeg, 0, 2)
        .putShort((short) 0xFFE1)
        .putShort((short) (exif.capacity() + 2))
        .put(exif.array())
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  /** A black PNG of any size, which has the data of only so many of its rows. */
  public static byte[] blackPng(int width, int height, int rows) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    try (DeflaterOutputStream packed = new DeflaterOutputStream(data)) {
      for (int i = 0; i < rows; i++) {
        packed.write(new byte[1 + 3 * width]);
      }
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(new byte[] {-119, 'P', 'N', 'G', 13, 10, 26, 10});
    file.write(
        chunk(
            "IHDR",
            ByteBuffer.allocate(13).putInt(width).putInt(height).put(new byte[] {8, 2}).array()));
    file.write(chunk("IDAT", data.toByteArray()));
    file.write(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  private static byte[] chunk(String name, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
    chunk.putInt(data.length).put(name.getBytes(US_ASCII)).put(data);
    CRC32 sum = new CRC32();
    sum.update(chunk.array(), 4, 4 + data.length);
    return chunk.putInt((int) sum.getValue()).array();
  }

  /** The size, and the initials of the quarters' colours in reading order: "64x32 RGBW". */
  public static String seenIn(byte[] jpeg) {
    try {
      BufferedImage pixels = ImageIO.read(new ByteArrayInputStream(jpeg));
      StringBuilder seen = new StringBuilder(pixels.getWidth() + "x" + pixels.getHeight() + " ");
      for (int i = 0; i < 4; i++) {
        Color it =
            new Color(
                pixels.getRGB(
                    pixels.getWidth() * (1 + i % 2 * 2) / 4,
                    pixels.getHeight() * (1 + i / 2 * 2) / 4));
        int most = Math.max(it.getRed(), Math.max(it.getGreen(), it.getBlue()));
        int least = Math.min(it.getRed(), Math.min(it.getGreen(), it.getBlue()));
        seen.append(
            least > 220
                ? 'W'
                : most < 30 ? 'K' : most == it.getRed() ? 'R' : most == it.getGreen() ? 'G' : 'B');
      }
      return seen.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A lossless WebP of 16 by 16 pixels that names 65,536 groups of code tables, and has them all.
   */
  public static byte[] webpOfManyTables() {
    byte[] tables = new byte[65_536 * 5 / 2 + 2];
    Arrays.fill(tables, (byte) 0x44);
    byte[] start = HexFormat.of().parseHex("2f0fc00300bcfef7bf0005284044");
    int length = start.length + tables.length;
    return ByteBuffer.allocate(20 + length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("RIFF".getBytes(US_ASCII))
        .putInt(12 + length)
        .put("WEBPVP8L".getBytes(US_ASCII))
        .putInt(length)
        .put(start)
        .put(tables)
        .array();
  }
}
