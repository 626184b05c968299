package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import java.util.List;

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
  public static final List<Generation> ALL = List.of(EDEN, SURVIVOR, OLD);
}
