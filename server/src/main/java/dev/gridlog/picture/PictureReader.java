package dev.gridlog.picture;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageProcessingException;
import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;

/** Decodes a JPEG, PNG or WebP file from a stranger, or throws a {@link Refusal}. */
final class PictureReader {
  /** The JPEG decoder only warns of missing data, and paints it grey. */
  private static final Pattern CUT_OFF = Pattern.compile("(?i)truncated|premature end");

  private static final int BYTES_PER_WHOLE_PIXEL = 4;

  /**
   * The pixels as the file has them, perhaps thinned out, and Exif's number for which way is up.
   */
  record Decoded(BufferedImage pixels, int orientation) {}

  private PictureReader() {}

  /** {@code heapBytes} is told what decoding will take before it begins, and may refuse that. */
  static Decoded read(byte[] file, LongConsumer heapBytes, TimeLimit limit) {
    FileType type = typeOf(file);
    ImageReader reader = ImageIO.getImageReadersByMIMEType(type.getMimeType()).next();
    try {
      reader.setInput(new PictureBytes(file, limit), true, true);
      long pixels = requireSize(reader.getWidth(0), reader.getHeight(0));
      FileFacts facts =
          switch (type) {
            case Jpeg -> FileFacts.ofJpeg(file);
            case Png -> FileFacts.ofPng(file);
            default -> FileFacts.ofWebp(file);
          };
      long bytes = pixels * bytesPerPixel(reader);
      int step = stepFor(bytes, Math.max(reader.getWidth(0), reader.getHeight(0)));
      heapBytes.accept(
          bytes / step / step + (facts.isDecodedWhole() ? pixels * BYTES_PER_WHOLE_PIXEL : 0));
      return new Decoded(decode(reader, step, limit), facts.orientation());
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | ImageProcessingException | RuntimeException | OutOfMemoryError e) {
      // A damaged file can have a decoder throw anything, or ask for an array of any size.
      throw damaged(type);
    } finally {
      reader.dispose();
    }
  }

  static FileType typeOf(byte[] file) {
    FileType type;
    try {
      type = FileTypeDetector.detectFileType(new ByteArrayInputStream(file));
    } catch (IOException tooShort) {
      type = FileType.Unknown;
    }
    if (type != FileType.Jpeg && type != FileType.Png && type != FileType.WebP) {

      throw new Refusal(
          BAD_REQUEST,
          file.length == 0
              ? phrase("a picture must be JPEG, PNG or WebP, and this file is empty")
              : type == FileType.Unknown
                  ? phrase("a picture must be JPEG, PNG or WebP, and this file is none of them")
                  : phrase(
                      "a picture must be JPEG, PNG or WebP, and this file is {format}",
                      type.getName()));
    }
    return type;
  }

  private static long requireSize(int width, int height) {
    long pixels = (long) width * height;
    if (pixels > Limits.UPLOAD_PIXELS || Math.max(width, height) > Limits.UPLOAD_SIDE_PIXELS) {
      throw new Refusal(
          TOO_LARGE,
          phrase(
              "a picture has {megapixels} megapixels and {most} pixels a side at most, and this one is {width} by {height}",
              Limits.UPLOAD_PIXELS / 1_000_000,
              Limits.UPLOAD_SIDE_PIXELS,
              width,
              height));
    } else if (Math.min(width, height) < Limits.LEAST_SIDE_PIXELS) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "a picture has {least} pixels a side or more, and this one is {width} by {height}",
              Limits.LEAST_SIDE_PIXELS,
              width,
              height));
    }
    return pixels;
  }

  /** Scaling makes a copy of what is not in plain 8-bit colours. */
  private static int bytesPerPixel(ImageReader reader) throws IOException {
    var type = reader.getImageTypes(0).next();
    int copy = type.getBufferedImageType() == BufferedImage.TYPE_CUSTOM ? Integer.BYTES : 0;
    return (type.getColorModel().getPixelSize() + 7) / Byte.SIZE + copy;
  }

  /** Every so many pixels are decoded. Scaling by over a half would skip some all the same. */
  private static int stepFor(long bytes, int longestSide) {
    return (int)
        Math.ceil(
            Math.max(
                Math.sqrt((double) bytes / Limits.DECODED_BYTES),
                longestSide / (2.0 * Limits.PICTURE_SIDE_PIXELS)));
  }

  private static BufferedImage decode(ImageReader reader, int step, TimeLimit limit)
      throws IOException {
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          if (CUT_OFF.matcher(warning).find()) {
            throw new IllegalArgumentException(warning);
          }
        });
    reader.addIIOReadProgressListener(
        new ProgressListenerBase() {
          @Override
          public void imageProgress(ImageReader source, float percent) {
            limit.check();
          }
        });
    ImageReadParam part = reader.getDefaultReadParam();
    part.setSourceSubsampling(step, step, 0, 0);
    return reader.read(0, part);
  }

  private static Refusal damaged(FileType type) {
    return new Refusal(
        BAD_REQUEST, phrase("this {format} file is cut off or damaged", type.getName()));
  }
}
