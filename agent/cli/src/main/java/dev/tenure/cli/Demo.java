package dev.tenure.cli;

import java.util.List;
import java.util.Locale;

/** The programs in demo-apps, each with a heap small enough to show its behaviour in seconds. */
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
      "The leak is the smallest thing in the heap, and the largest allocator is harmless.");

  final String mainClass;
  final String summary;
  final String watch;
  private final String flags;

  Demo(String mainClass, String flags, String summary, String watch) {
    this.mainClass = "dev.tenure.demo." + mainClass;
    this.flags = flags;
    this.summary = summary;
    this.watch = watch;
  }

  /** The heap starts at its full size, so that no collection is spent on growing it. */
  List<String> flags() {
    String heap = flags.substring("-Xmx".length(), flags.indexOf(' '));
    return List.of(("-Xms" + heap + " " + flags).split(" ", -1));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
