package dev.tenure.recorder.hotspot;

import java.io.File;
import java.io.FileInputStream;
import java.io.FilePermission;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/**
 * From JDK 9 to 23 the management beans make a FilePermission, and the first of those asks for two
 * security properties. That has the JDK read them all, before {@code main} can set {@code
 * java.security.properties}. System properties of the same names are asked first.
 */
public final class FilePermissions {
  private static final String[] SETTINGS = {
    "jdk.io.permissionsUseCanonicalPath", "jdk.includeInExceptions"
  };

  private FilePermissions() {}

  /** Only before {@code main}, when no other thread can see a system property come and go. */
  public static void initialiseAlone() throws IOException {
    File file = new File(System.getProperty("java.home"), "conf/security/java.security");
    if (Internals.JDK > 23
        || !file.canRead()
        || System.getProperty("java.security.properties") != null) {
      return;
    }
    Properties security = new Properties();
    try (InputStream in = new FileInputStream(file)) {
      security.load(in);
    }
    List<String> lent = new ArrayList<>();
    try {
      for (String name : SETTINGS) {
        if (System.getProperty(name) == null) {
          lent.add(name);
          // Each takes "false" as it takes no value.
          System.setProperty(name, security.getProperty(name, "false").trim());
        }
      }
      Object unused = new FilePermission(".", "read");
    } finally {
      for (String name : lent) {
        System.clearProperty(name);
      }
    }
  }
}
