package dev.tenure.analysis;

import dev.tenure.format.Frame;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Figures and names as people read them, the same in every locale. A KB is 1,024 bytes. */
public final class Units {
  public static final double KB = 1024;
  public static final double MB = KB * KB;

  private static final List<String> SIZES = List.of("B", "KB", "MB", "GB", "TB", "PB");

  private Units() {}

  public static String bytes(double bytes) {
    int unit = 0;
    double scaled = bytes;
    for (; Math.abs(scaled) >= 999.5 && unit < SIZES.size() - 1; unit++) {
      scaled /= KB;
    }
    return (unit == 0 ? Long.toString(Math.round(scaled)) : number(scaled)) + " " + SIZES.get(unit);
  }

  public static String time(double millis) {
    if (millis < 999.5) {
      return number(millis) + " ms";
    } else if (millis < 120_000) {
      return number(millis / 1e3) + " s";
    }
    return millis < 7_200_000 ? number(millis / 60e3) + " min" : number(millis / 3600e3) + " h";
  }

  /** Never rounds something to nothing, or most to all. */
  public static String percent(double share) {
    if (share > 0 && share < 0.001) {
      return "<0.1%";
    }
    return share >= 0.995 && share < 0.99999 ? ">99%" : number(100 * share) + "%";
  }

  /** Two significant digits, or all that come before the point. */
  public static String number(double value) {
    if (Math.abs(value) >= 9.95) {
      return String.format(Locale.ROOT, "%,d", Math.round(value));
    }
    return BigDecimal.valueOf(value)
        .setScale(Math.abs(value) < 1 ? 2 : 1, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** As in "1 class" and "2 classes". */
  public static String count(long count, String one, String many) {
    return number((double) count) + " " + (count == 1 ? one : many);
  }

  /** How reports and options spell a constant: DIES_YOUNG as dies-young. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** 8 for 1.8.0_472, and 17 for 17.0.9. Zero if it is no version. */
  public static int jdkFeature(String version) {
    Matcher number = Pattern.compile("(?:1\\.)?(\\d{1,4})").matcher(version);
    return number.lookingAt() ? Integer.parseInt(number.group(1)) : 0;
  }

  /** Without its package. */
  public static String shortName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  public static String shortMethod(Frame frame) {
    return shortName(frame.className) + "." + frame.method;
  }

  public static String shortFrame(Frame frame) {
    return shortMethod(frame) + lineOf(frame);
  }

  public static String fullFrame(Frame frame) {
    return frame.className + "." + frame.method + lineOf(frame);
  }

  private static String lineOf(Frame frame) {
    return frame.line > 0 ? ":" + frame.line : "";
  }
}
