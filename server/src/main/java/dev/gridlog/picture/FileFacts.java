package dev.gridlog.picture;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.png.PngProcessingException;
import com.drew.imaging.riff.RiffProcessingException;
import com.drew.imaging.riff.RiffReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.MetadataException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.jpeg.JpegReader;
import com.drew.metadata.webp.WebpRiffHandler;
import dev.gridlog.limits.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;

/**
 * What a file says of its picture that the decoder does not. Only Exif is parsed, as other metadata
 * may unpack to any size.
 *
 * @param orientation Exif's number for it, which is 1 for upright
 * @param isDecodedWhole whether the decoder holds every pixel, however few it is asked for
 */
record FileFacts(int orientation, boolean isDecodedWhole) {
  private static final Set<JpegSegmentType> PLAIN_SEGMENTS =
      Set.of(JpegSegmentType.APP0, JpegSegmentType.DQT, JpegSegmentType.SOF0, JpegSegmentType.DHT);

  static FileFacts ofJpeg(byte[] file) throws IOException, JpegProcessingException {
    Metadata exif =
        JpegMetadataReader.readMetadata(new ByteArrayInputStream(file), List.of(new ExifReader()));
    return new FileFacts(orientationIn(exif), false);
  }

  static FileFacts ofPng(byte[] file) throws IOException, PngProcessingException {
    Metadata exif = new Metadata();
    for (PngChunk chunk :
        new PngChunkReader()
            .extract(new SequentialByteArrayReader(file), Set.of(PngChunkType.eXIf))) {
      new ExifReader().extract(new ByteArrayReader(chunk.getBytes()), exif);
    }
    return new FileFacts(orientationIn(exif), false);
  }

  static FileFacts ofWebp(byte[] file) throws IOException, RiffProcessingException {
    Metadata exif = new Metadata();
    Set<String> chunks = new HashSet<>();
    new RiffReader()
        .processRiff(
            new SequentialByteArrayReader(file),
            new WebpRiffHandler(exif) {
              @Override
              public boolean shouldAcceptChunk(String name) {
                chunks.add(name);
                return name.equals("EXIF");
              }

              @Override
              public void addError(String message) {
                throw new IllegalArgumentException(message);
              }
            });
    return new FileFacts(orientationIn(exif), !chunks.contains("VP8 ") || chunks.contains("ALPH"));
  }

  /** Whether a JPEG file is within the size that is stored, and has nothing but the picture. */
  static boolean isAsStored(byte[] jpeg) {
    try {
      Metadata frame =
          JpegMetadataReader.readMetadata(
              new ByteArrayInputStream(jpeg), List.of(new JpegReader()));
      JpegDirectory size = frame.getFirstDirectoryOfType(JpegDirectory.class);
      return jpeg.length <= Limits.PICTURE_BYTES
          && size != null
          && Math.max(size.getImageWidth(), size.getImageHeight()) <= Limits.PICTURE_SIDE_PIXELS
          && StreamSupport.stream(
                  JpegSegmentReader.readSegments(new SequentialByteArrayReader(jpeg), null)
                      .getSegmentTypes()
                      .spliterator(),
                  false)
              .allMatch(PLAIN_SEGMENTS::contains);
    } catch (IOException | JpegProcessingException | MetadataException | IllegalStateException e) {
      return false;
    }
  }

  private static int orientationIn(Metadata exif) {
    return exif.getDirectoriesOfType(ExifIFD0Directory.class).stream()
        .map(it -> it.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(1);
  }
}
