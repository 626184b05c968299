package dev.tenure.cli;

import dev.tenure.analysis.Units;
import dev.tenure.cli.DemoCommand.Collector;
import java.util.ArrayList;
import java.util.List;

/** The programs in demo-apps, each with a heap small enough to show its behaviour in seconds. */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes the lists.
enum Demo {
  CACHE(
      "ExpiringCache",
      "-Xmx192m -Xmn24m",
      "A cache whose entries outlive the young generation, then die in old (8 s).",
      "One line makes a tenth of the allocation and nearly all of the promotion."),
  CHURN(
      "Churn",
      "-Xmx128m -Xmn32m",
      "Heavy allocation that dies at once (5 s).",
      "An allocation profiler would put it on top, but there is nothing to fix."),
  PREMATURE(
      "PrematurePromotion",
      "-Xmx192m -Xmn24m -XX:SurvivorRatio=22",
      "Batches that live for a moment, but do not fit in survivor space (6 s).",
      "They are promoted at age 0, only to die in old."),
  LEAK(
      "SlowLeak",
      "-Xmx128m -Xmn32m",
      "Fifty small listeners a second that are never removed, amid heavy churn (14 s).",
      "The leak is a hundred-thousandth of the allocation, and is found all the same."),
  LARGE(
      "LargeArrays",
      "-Xmx128m -Xmn16m",
      "A fresh 8 MB buffer for every export (6 s).",
      "On G1 it never sees the young generation: it is born old."),
  ORDERS(
      "orders.OrderService",
      "-Xmx512m -Xmn48m",
      "An order service with three problems, and three things that only look like one (20 s).",
      "The leak is the smallest thing in the heap, and the largest allocator is harmless."),
  EDEN(
      "Textbook: a new object is born in eden.",
      "The 2 MB array adds nothing to old.",
      textbook(Collector.Serial, "Birthplace")),
  OVERFLOW(
      "Textbook: what does not fit in survivor space is promoted at once.",
      "The table of ages has 6 MB promoted at age 0.",
      textbook(Collector.Serial, "FourArrays")),
  OVERSIZE(
      "Textbook: Parallel puts an array of half of eden straight into old.",
      "The arrays are those of the demo overflow, and this time none is promoted.",
      textbook(Collector.Parallel, "FourArrays")),
  PRETENURE(
      "Textbook: -XX:PretenureSizeThreshold works on Serial, and not on Parallel.",
      "The report is of the second run, on Serial.",
      textbook(Collector.Parallel, "Birthplace", "-XX:PretenureSizeThreshold=1992294"),
      textbook(Collector.Serial, "Birthplace", "-XX:PretenureSizeThreshold=1992294")),
  AGEING(
      "Textbook: an object ages until the threshold, which falls if survivor space is crowded.",
      "The report is of the third run, where the array goes all the way.",
      textbook(Collector.Serial, "Ageing 64", "-XX:MaxTenuringThreshold=1"),
      textbook(Collector.Serial, "Ageing 600", "-XX:MaxTenuringThreshold=15"),
      textbook(Collector.Serial, "Ageing 64", "-XX:MaxTenuringThreshold=15")),
  FINALIZE(
      "Textbook: a cycle is collected, and finalize can save an object only once.",
      "It asks for each collection, which the report holds against it.",
      textbook(Collector.Serial, "Reachability")),
  SURVIVAL(
      "Textbook: most objects die young, and the longer one has lived the longer it will (6 s).",
      "In the table of ages, the share that survives rises from 1% to over 80%.",
      textbook(Collector.Serial, "Mortality"));

  /**
   * One JVM of a demo.
   *
   * @param program the main class within dev.tenure.demo, and its arguments
   */
  record Launch(Collector collector, List<String> flags, String program) {}

  final String summary;
  final String watch;

  /** The report is of the last. */
  final List<Launch> launches;

  Demo(String mainClass, String flags, String summary, String watch) {
    this(summary, watch, new Launch(Collector.G1, atFullSize(flags), mainClass));
  }

  Demo(String summary, String watch, Launch... launches) {
    this.summary = summary;
    this.watch = watch;
    this.launches = List.of(launches);
  }

  /** The heap starts at its full size, so that no collection is spent on growing it. */
  private static List<String> atFullSize(String flags) {
    String heap = flags.substring("-Xmx".length(), flags.indexOf(' '));
    return List.of(("-Xms" + heap + " " + flags).split(" ", -1));
  }

  private static Launch textbook(Collector collector, String program, String... more) {
    List<String> flags = new ArrayList<>(atFullSize("-Xmx20M -Xmn10M -XX:SurvivorRatio=8"));
    flags.addAll(List.of(more));
    // Ageing reads an object's header, of which these JDKs would warn.
    if (Runtime.version().feature() >= 24) {
      flags.add("--sun-misc-unsafe-memory-access=allow");
    }
    return new Launch(collector, flags, "textbook." + program);
  }

  @Override
  public String toString() {
    return Units.word(this);
  }
}
