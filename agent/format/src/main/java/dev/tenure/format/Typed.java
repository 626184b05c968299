package dev.tenure.format;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** What people type for the agent and for the command line alike. */
public final class Typed {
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
}
