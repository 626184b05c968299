package dev.tenure.cli.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What Linux's /proc says of one process. Reading it never disturbs the process. */
final class Proc {
  private static final int SIGQUIT = 3;
  private static final int MAX_OPTIONS_BYTES = 1 << 22;
  private static final String BETWEEN_WORDS = "[\\s\"']+";

  private final Path folder;
  private final Map<String, List<String>> status = new HashMap<>();

  Proc(Path folder) throws IOException {
    this.folder = folder;
    for (String line : read(folder.resolve("status")).lines().toList()) {
      List<String> words = List.of(line.split("[:\\s]+"));
      status.put(words.get(0), words.subList(1, words.size()));
    }
  }

  private static String read(Path file) throws IOException {
    return Files.readString(file, ISO_8859_1);
  }

  private String field(String name, int index) {
    List<String> values = status.getOrDefault(name, List.of());
    return index < values.size() ? values.get(index) : "";
  }

  String name() {
    return field("Name", 0);
  }

  /** R, S, T, Z and so on. */
  String state() {
    return field("State", 0);
  }

  /** The process that it belongs to, which differs if it is a thread. */
  String processId() {
    return field("Tgid", 0);
  }

  /** Its PID as it sees it. */
  String innerPid() {
    List<String> pids = status.getOrDefault("NSpid", List.of(processId()));
    return pids.get(pids.size() - 1);
  }

  String user() {
    return field("Uid", 1);
  }

  String group() {
    return field("Gid", 1);
  }

  long residentBytes() {
    return 1024 * Long.parseLong("0" + field("VmRSS", 0));
  }

  boolean handlesQuit() {
    return (Long.parseUnsignedLong(field("SigCgt", 0), 16) >> (SIGQUIT - 1) & 1) == 1;
  }

  /** Where an absolute path of the process's is found from here. */
  Path resolve(Path inProcess) {
    return folder.resolve("root").resolve(inProcess.getRoot().relativize(inProcess));
  }

  boolean hasLoadedJvm() throws IOException {
    try (Stream<String> mappings = Files.lines(folder.resolve("maps"), ISO_8859_1)) {
      return mappings.anyMatch(line -> line.contains("/libjvm.so"));
    }
  }

  /** Cut to 15 characters. */
  List<String> threadNames() throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> tasks = Files.list(folder.resolve("task"))) {
      for (Path task : tasks.toList()) {
        try {
          names.add(read(task.resolve("comm")).strip());
        } catch (IOException endedMeanwhile) {
          // Then it is no thread of the process.
        }
      }
    }
    return names;
  }

  List<String> commandLine() throws IOException {
    return List.of(read(folder.resolve("cmdline")).split("\0"));
  }

  /**
   * The words of a file of options that the process named. None if it is gone, or is no such file.
   */
  List<String> wordsOf(String name) throws IOException {
    Path file = name.startsWith("/") ? resolve(Path.of(name)) : folder.resolve("cwd").resolve(name);
    boolean plausible =
        Files.isRegularFile(file) && Files.isReadable(file) && Files.size(file) < MAX_OPTIONS_BYTES;
    return plausible ? List.of(read(file).split(BETWEEN_WORDS)) : List.of();
  }

  /** The words of an environment variable. */
  List<String> variable(String name) throws IOException {
    return Stream.of(read(folder.resolve("environ")).split("\0"))
        .filter(entry -> entry.startsWith(name + "="))
        .flatMap(entry -> Stream.of(entry.substring(name.length() + 1).split(BETWEEN_WORDS)))
        .toList();
  }
}
