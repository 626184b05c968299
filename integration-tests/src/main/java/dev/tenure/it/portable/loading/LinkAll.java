package dev.tenure.it.portable.loading;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Links, and so verifies, every class of some jars, or of the JDK if there are none. It prints the
 * classes that are refused, and counts apart those that need a class which is absent or hidden.
 */
public final class LinkAll {
  private static final List<String> files = new ArrayList<>();

  private LinkAll() {}

  public static void main(String[] jars) throws IOException {
    URL[] urls = new URL[jars.length];
    for (int i = 0; i < jars.length; i++) {
      urls[i] = addJar(Paths.get(jars[i])).toUri().toURL();
    }
    if (jars.length == 0) {
      addJdk();
    }
    int linked = 0;
    int incomplete = 0;
    try (URLClassLoader loader = new URLClassLoader(urls)) {
      for (String file : files) {
        if (file.endsWith(".class") && !file.matches("META-INF/.*|module-info.class")) {
          String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
          try {
            Object unused = Class.forName(name, false, loader).getDeclaredConstructors();
            linked++;
          } catch (ClassNotFoundException | NoClassDefFoundError | IllegalAccessError absent) {
            incomplete++;
          } catch (LinkageError refused) {
            System.out.println(name + ": " + refused);
          }
        }
      }
    }
    System.out.println(linked + " linked, " + incomplete + " incomplete");
  }

  private static void addJdk() throws IOException {
    File home = new File(System.getProperty("java.home"));
    if (new File(home, "lib/rt.jar").exists()) {
      try (Stream<Path> jars = Files.find(home.toPath(), 3, (path, unused) -> isJar(path))) {
        for (Path jar : jars.toArray(Path[]::new)) {
          addJar(jar);
        }
      }
      return;
    }
    try (Stream<Path> paths = Files.walk(Paths.get(URI.create("jrt:/java.base")).getParent())) {
      paths.forEach(path -> files.add(path.toString().replaceFirst("/modules/[^/]*/", "")));
    }
  }

  private static boolean isJar(Path path) {
    return path.toString().endsWith(".jar");
  }

  private static Path addJar(Path path) throws IOException {
    try (JarFile jar = new JarFile(path.toFile())) {
      jar.stream().forEach(entry -> files.add(entry.getName()));
    }
    return path;
  }
}
