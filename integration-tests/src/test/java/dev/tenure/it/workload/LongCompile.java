package dev.tenure.it.workload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles COPIES of the Commons Math sources in FOLDER in one go, while old is examined every
 * three seconds. The compiler's tables grow all the while, which is as like a leak as health gets.
 */
public final class LongCompile {
  private LongCompile() {}

  public static void main(String[] args) throws IOException {
    List<String> command = new ArrayList<>(List.of("-nowarn", "-encoding", "UTF-8", "-d", "out"));
    try (Stream<Path> files = Files.walk(Path.of(args[1]))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        for (int copy = 0; copy < Integer.parseInt(args[0]); copy++) {
          Path folder = Files.createDirectories(Path.of("in", String.valueOf(command.size())));
          String source = Files.readString(file).replace("org.apache.commons.math3", "copy" + copy);
          command.add(Files.writeString(folder.resolve(file.getFileName()), source).toString());
        }
      }
    }
    TimerTask collect =
        new TimerTask() {
          @Override
          public void run() {
            System.gc();
          }
        };
    new Timer(true).schedule(collect, 3000, 3000);
    System.exit(
        ToolProvider.getSystemJavaCompiler().run(null, null, null, command.toArray(String[]::new)));
  }
}
