package dev.tenure.real.tomcat;

import dev.tenure.real.Loopback;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.LogManager;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.startup.Tomcat;

/** Prints each deployment's answer, and how many loaders are left. The last one is the control. */
public final class Redeploys {
  private static final String SERVLET = "dev.tenure.real.tomcat.Greeter";

  private Redeploys() {}

  public static void main(String[] args) throws IOException, LifecycleException {
    LogManager.getLogManager().reset();
    Tomcat tomcat = new Tomcat();
    tomcat.setPort(0);
    tomcat.getConnector().setProperty("address", Loopback.ADDRESS);
    tomcat.start();
    String folder = unpack().toString();
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int i = 0; i <= Integer.parseInt(args[0]); i++) {
      loaders.add(redeploy(tomcat, folder));
      System.out.println(Loopback.get(tomcat.getConnector().getLocalPort(), "/app/"));
    }
    for (int tries = 0; tries < 100 && loaders.size() > 1; tries++) {
      LockSupport.parkNanos(100_000_000);
      System.gc();
      loaders.removeIf(loader -> loader.get() == null);
    }
    System.out.println(loaders.size() + " left");
    tomcat.stop();
    tomcat.destroy();
  }

  private static WeakReference<ClassLoader> redeploy(Tomcat tomcat, String folder) {
    List.of(tomcat.getHost().findChildren()).forEach(tomcat.getHost()::removeChild);
    Context context = tomcat.addContext("/app", folder);
    Tomcat.addServlet(context, "greeter", SERVLET).addMapping("/");
    return new WeakReference<>(context.getLoader().getClassLoader());
  }

  /** A web application's loader prefers its own copy of a class to that on the class path. */
  private static Path unpack() throws IOException {
    Path root = Path.of("app").toAbsolutePath();
    Path file = root.resolve("WEB-INF/classes/" + SERVLET.replace('.', '/') + ".class");
    Files.createDirectories(file.getParent());
    try (InputStream in =
        Objects.requireNonNull(Redeploys.class.getResourceAsStream("Greeter.class"))) {
      Files.copy(in, file);
    }
    return root;
  }
}
