package dev.gridlog.cli.options;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads and writes a size such as {@code 2GB}. A kB is 1,000 bytes, and a KiB 1,024. */
public final class SizeConverter implements CommandLine.ITypeConverter<Long> {
  private static final Pattern FORM = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,6})?) ?([kmgt])(i)?b?");

  @Override
  public Long convert(String text) {
    Matcher size = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!size.matches() || Double.parseDouble(size.group(1)) == 0) {
      throw new CommandLine.TypeConversionException(
          "it must be a number above 0 and one of kB, MB, GB or TB, such as 2GB");
    }
    double unit = Math.pow(size.group(3) == null ? 1000 : 1024, 1 + "kmgt".indexOf(size.group(2)));
    return Math.round(Double.parseDouble(size.group(1)) * unit);
  }

  public static String format(long bytes) {
    int power = bytes < 1e6 ? 1 : bytes < 1e9 ? 2 : 3;
    return String.format(
        Locale.ROOT, "%.1f %sB", bytes / Math.pow(1000, power), "kMG".charAt(power - 1));
  }
}
