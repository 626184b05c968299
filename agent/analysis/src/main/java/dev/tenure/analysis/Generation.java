package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import java.util.List;
import java.util.stream.Stream;

/** A part of the heap, and which of the VM's figures are about it. */
public record Generation(
    String name, Gauge used, Gauge committed, List<Counter> in, List<Counter> out) {

  public static final Generation EDEN =
      new Generation(
          "eden",
          Gauge.EDEN_USED_BYTES,
          Gauge.EDEN_COMMITTED_BYTES,
          List.of(Counter.EDEN_IN_BYTES),
          List.of(Counter.EDEN_OUT_BYTES));
  public static final Generation SURVIVOR =
      new Generation(
          "survivor",
          Gauge.SURVIVOR_USED_BYTES,
          Gauge.SURVIVOR_COMMITTED_BYTES,
          List.of(Counter.SURVIVOR_IN_BYTES),
          List.of(Counter.SURVIVOR_OUT_BYTES));
  public static final Generation OLD =
      new Generation(
          "old",
          Gauge.OLD_USED_BYTES,
          Gauge.OLD_COMMITTED_BYTES,
          List.of(Counter.PROMOTED_BYTES, Counter.BORN_OLD_BYTES, Counter.FULL_GROWTH_BYTES),
          List.of(Counter.OLD_OUT_BYTES));
  public static final Generation YOUNG =
      new Generation(
          "young", Gauge.YOUNG_USED_BYTES, Gauge.YOUNG_COMMITTED_BYTES, List.of(), List.of());
  public static final Generation HEAP =
      new Generation(
          "heap", Gauge.HEAP_USED_BYTES, Gauge.HEAP_COMMITTED_BYTES, List.of(), List.of());

  /** Those of a copying collector. */
  public static final List<Generation> USUAL = List.of(EDEN, SURVIVOR, OLD);

  /** The parts that this heap was seen to have, youngest first. */
  public static List<Generation> of(Totals totals) {
    return Stream.of(EDEN, SURVIVOR, YOUNG, OLD, HEAP)
        .filter(generation -> totals.last(generation.used()) != null)
        .toList();
  }
}
