package dev.gridlog.picture;

import dev.gridlog.limits.Limits;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes the JPEG that is stored. It is written from pixels alone, so it has no metadata. */
final class PictureWriter {
  /** What the pixels of the largest one take. */
  static final long HEAP_BYTES = 3L * Limits.PICTURE_SIDE_PIXELS * Limits.PICTURE_SIDE_PIXELS;

  private static final float BEST_QUALITY = 0.88f;

  private PictureWriter() {}

  /** The right way up, no larger than is stored, and on white. */
  static BufferedImage upright(PictureReader.Decoded decoded) {
    BufferedImage source = withGreyAsItLooks(decoded.pixels());
    AffineTransform turn = turnOf(decoded.orientation());
    boolean isSideways = turn.getScaleX() == 0;
    int width = isSideways ? source.getHeight() : source.getWidth();
    int height = isSideways ? source.getWidth() : source.getHeight();
    double scale = Math.min(1, (double) Limits.PICTURE_SIDE_PIXELS / Math.max(width, height));
    BufferedImage result =
        new BufferedImage(
            scaled(width, scale), scaled(height, scale), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = result.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, result.getWidth(), result.getHeight());
    pen.translate(result.getWidth() / 2.0, result.getHeight() / 2.0);
    pen.scale((double) result.getWidth() / width, (double) result.getHeight() / height);
    pen.transform(turn);
    pen.translate(-source.getWidth() / 2.0, -source.getHeight() / 2.0);
    pen.drawImage(source, 0, 0, null);
    pen.dispose();
    return result;
  }

  /** Java takes grey with transparency to be linear, and would paint it too light. */
  private static BufferedImage withGreyAsItLooks(BufferedImage pixels) {
    WritableRaster grey = pixels.getRaster();
    if (grey.getNumBands() != 2) {
      return pixels;
    }
    ColorSpace usual = ColorSpace.getInstance(ColorSpace.CS_sRGB);
    int[] bands = {0, 0, 0, 1};
    return new BufferedImage(
        new ComponentColorModel(
            usual, true, false, Transparency.TRANSLUCENT, grey.getTransferType()),
        Raster.createInterleavedRaster(
            grey.getDataBuffer(),
            grey.getWidth(),
            grey.getHeight(),
            2 * grey.getWidth(),
            2,
            bands,
            null),
        false,
        null);
  }

  private static int scaled(int side, double scale) {
    return (int) Math.max(Limits.LEAST_SIDE_PIXELS, Math.round(side * scale));
  }

  /** About the picture's middle. */
  private static AffineTransform turnOf(int orientation) {
    return switch (orientation) {
      case 2 -> AffineTransform.getScaleInstance(-1, 1);
      case 3 -> AffineTransform.getQuadrantRotateInstance(2);
      case 4 -> AffineTransform.getScaleInstance(1, -1);
      case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
      case 6 -> AffineTransform.getQuadrantRotateInstance(1);
      case 7 -> new AffineTransform(0, -1, -1, 0, 0, 0);
      case 8 -> AffineTransform.getQuadrantRotateInstance(3);
      default -> new AffineTransform();
    };
  }

  /** In the best quality that is small enough for a save file. */
  static byte[] jpegOf(BufferedImage pixels) {
    for (float quality = BEST_QUALITY; ; quality *= 0.7f) {
      byte[] jpeg = jpegOf(pixels, quality);
      if (jpeg.length <= Limits.PICTURE_BYTES) {
        return jpeg;
      }
    }
  }

  private static byte[] jpegOf(BufferedImage pixels, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(pixels, null, null), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
