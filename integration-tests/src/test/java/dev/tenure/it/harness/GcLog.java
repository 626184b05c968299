package dev.tenure.it.harness;

import static dev.tenure.it.harness.Pause.Kind.CONCURRENT_CYCLE;
import static dev.tenure.it.harness.Pause.Kind.FULL;
import static dev.tenure.it.harness.Pause.Kind.MIXED;
import static dev.tenure.it.harness.Pause.Kind.YOUNG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The VM's own account of its collections: the truth that reports are tested against.
 *
 * @param cycles ZGC's and Shenandoah's
 */
public record GcLog(List<Pause> pauses, int cycles) {
  private static final String FILE = "gc.log";

  static List<String> flags(Jdk jdk, Path logs) {
    Path file = logs.resolve(FILE);
    return jdk.feature() == 8
        ? List.of("-Xloggc:" + file, "-XX:+PrintGCDetails", "-XX:+PrintTenuringDistribution")
        : List.of(
            "-Xlog:gc*,gc+age=trace,gc+plab=debug:file=\"%s\":uptime:filecount=0".formatted(file));
  }

  static GcLog in(Path logs) {
    String log = contentOf(logs.resolve(FILE).toFile());
    return log.contains("-XX:+PrintGCDetails")
        ? new GcLog(LegacyGcLogParser.parse(log), 0)
        : GcLogParser.parse(log.lines().toList());
  }

  public List<Pause> pauses(Pause.Kind... kinds) {
    return pauses.stream().filter(pause -> List.of(kinds).contains(pause.kind())).toList();
  }

  /** What follows the first full collection, with which a workload can mark the end of start-up. */
  public GcLog afterFirstFull() {
    return new GcLog(
        pauses.stream().dropWhile(pause -> pause.kind() != FULL).skip(1).toList(), cycles);
  }

  /** Mixed collections count as young, as they do in the VM's own counters. */
  public int youngCount() {
    return pauses(YOUNG, MIXED).size();
  }

  public int fullCount() {
    return pauses(FULL).size();
  }

  public int remarkAndCleanupCount() {
    return pauses(CONCURRENT_CYCLE).size();
  }

  public double pauseMillis(Pause.Kind... kinds) {
    return pauses(kinds).stream().mapToDouble(Pause::millis).sum();
  }

  /** The old generation's growth in young collections, G1's waste included. */
  public long oldGrowthBytes() {
    return sumOverYoung(Pause::oldGrowthBytes);
  }

  public long oldWasteBytes() {
    return sumOverYoung(Pause::oldWasteBytes);
  }

  /**
   * The old generation's growth in young collections, after G1's waste. Parallel wastes space too,
   * when it promotes objects of about a kilobyte, but does not log it.
   */
  public long promotedBytes() {
    return sumOverYoung(Pause::promotedBytes);
  }

  private long sumOverYoung(ToLongFunction<Pause> figure) {
    assertThat(pauses(MIXED))
        .as("mixed collections, whose log cannot tell promotion from old objects that moved")
        .isEmpty();
    return pauses(YOUNG).stream().mapToLong(figure).sum();
  }
}
