package dev.gridlog.cli.options;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads a span of time such as {@code 90d}. */
public final class AgeConverter implements CommandLine.ITypeConverter<Duration> {
  private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,5}) ?([dhms])");

  @Override
  public Duration convert(String text) {
    Matcher age = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!age.matches()) {
      throw new CommandLine.TypeConversionException(
          "it must be a number above 0 and one of d, h, m or s, such as 90d");
    }
    return Duration.parse((age.group(2).equals("d") ? "P" : "PT") + age.group(1) + age.group(2));
  }
}
