package dev.tenure.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The shipped jar's command line, run in this JVM. The tests read hundreds of recordings, and a
 * fork for each would add minutes. What tests the command line itself goes through {@link Tenure}.
 */
final class LoadedJar {
  private static final Class<?> MAIN = load();

  private LoadedJar() {}

  private static Class<?> load() {
    try {
      URL classes = URI.create("jar:" + Tenure.JAR.toUri() + "!/tenure-private/").toURL();
      return new URLClassLoader(new URL[] {classes}, ClassLoader.getPlatformClassLoader())
          .loadClass("dev.tenure.cli.Main");
    } catch (MalformedURLException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** What a command prints. It has to succeed. */
  static String stdoutOf(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try {
      Constructor<?> main = MAIN.getDeclaredConstructor(OutputStream.class, OutputStream.class);
      Method run = MAIN.getDeclaredMethod("run", String[].class);
      main.setAccessible(true);
      run.setAccessible(true);
      assertThat(run.invoke(main.newInstance(out, err), (Object) args))
          .as("exit status of tenure %s%n%s", String.join(" ", args), err.toString(UTF_8))
          .isEqualTo(0);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return out.toString(UTF_8);
  }
}
