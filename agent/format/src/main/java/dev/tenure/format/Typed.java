package dev.tenure.format;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What people type for the agent and for the command line alike. */
public final class Typed {
  /** A group of a regular expression. */
  public static final String NUMBER = "(\\d{1,15}(?:\\.\\d*)?|\\.\\d+)";

  private Typed() {}

  /** Fills in %t, and a leading ~, which no shell expands inside an option. */
  public static String fileName(String typed) {
    String name = typed;
    // Only then, since the agent must not fix the default time zone before main can set it.
    if (name.contains("%t")) {
      DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);
      name = name.replace("%t", LocalDateTime.now(ZoneId.systemDefault()).format(format));
    }
    return name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
  }

  /** Fills in %p. */
  public static String withPid(String fileName, long pid) {
    return fileName.replace("%p", Long.toString(pid));
  }

  /** Takes com.shop, com.shop.* and com/shop alike. */
  public static String packageName(String typed) {
    return typed.trim().replace('/', '.').replaceAll("[.*]+$", "");
  }

  /** In lower case and without spaces, since neither tells one value from another. */
  public static String squeezed(String typed) {
    return typed.toLowerCase(Locale.ROOT).replaceAll("[\\s\\h]", "");
  }

  /** As in 512m or 1.5 GiB, or else null. The unit is needed, since nobody means bytes. */
  public static @Nullable Long size(String typed) {
    Double bytes = bytes(typed, true);
    return bytes == null ? null : Long.valueOf(Math.round(bytes));
  }

  /** A size whose unit may be left out, as in a rate. Null for anything else. */
  public static @Nullable Double bytes(String typed) {
    return bytes(typed, false);
  }

  private static @Nullable Double bytes(String typed, boolean needsUnit) {
    Matcher size =
        Pattern.compile(NUMBER + "(?:([kmgt])i?)?(?:b|bytes?)?").matcher(squeezed(typed));
    if (!size.matches() || (needsUnit && size.group(2) == null)) {
      return null;
    }
    int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2)) + 1;
    return Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
  }
}
