package dev.tenure.it.workload;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.h2.tools.Server;

/**
 * H2's TCP server on loopback, in a JVM with 10,000 classes. Each line of stdin gets the longest
 * stall since the last.
 */
public final class DatabaseServer {
  private static final int CLASSES = 10_000;
  private static final AtomicLong longestStallNanos = new AtomicLong();

  private DatabaseServer() {}

  public static void main(String[] args) throws IOException, SQLException {
    loadClasses();
    System.setProperty("h2.bindAddress", "127.0.0.1");
    Server server = Server.createTcpServer("-tcpPort", "0", "-ifNotExists", "-tcpDaemon").start();
    Thread clock = new Thread(DatabaseServer::watchForStalls);
    clock.setDaemon(true);
    clock.start();
    System.out.println("port " + server.getPort());
    while (System.in.read() >= 0) {
      System.out.println("stall " + longestStallNanos.getAndSet(0) / 1_000_000);
    }
  }

  private static void loadClasses() throws IOException {
    try (Stream<Path> files =
        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      Iterator<Path> classes = files.filter(file -> file.toString().endsWith(".class")).iterator();
      while (ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() < CLASSES) {
        Path file = classes.next();
        try {
          Class.forName(
              file.subpath(2, file.getNameCount())
                  .toString()
                  .replace('/', '.')
                  .replace(".class", ""),
              false,
              ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | LinkageError notInThisLayer) {
          // There are plenty more.
        }
      }
    }
  }

  private static void watchForStalls() {
    while (true) {
      long before = System.nanoTime();
      LockSupport.parkNanos(2_000_000);
      longestStallNanos.accumulateAndGet(System.nanoTime() - before, Math::max);
    }
  }
}
