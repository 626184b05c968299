package dev.tenure.format;

import static dev.tenure.format.Counter.BORN_OLD_BYTES;
import static dev.tenure.format.Counter.EDEN_IN_BYTES;
import static dev.tenure.format.Counter.EDEN_OUT_BYTES;
import static dev.tenure.format.Counter.FULL_GROWTH_BYTES;
import static dev.tenure.format.Counter.OLD_OUT_BYTES;
import static dev.tenure.format.Counter.PROMOTED_BYTES;
import static dev.tenure.format.Counter.SURVIVOR_IN_BYTES;
import static dev.tenure.format.Counter.SURVIVOR_OUT_BYTES;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A part of the heap, youngest first, and which of the VM's figures are about it. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
public enum Generation {
  EDEN(Gauge.EDEN_USED_BYTES, Gauge.EDEN_COMMITTED_BYTES, of(EDEN_IN_BYTES), of(EDEN_OUT_BYTES)),
  SURVIVOR(
      Gauge.SURVIVOR_USED_BYTES,
      Gauge.SURVIVOR_COMMITTED_BYTES,
      of(SURVIVOR_IN_BYTES),
      of(SURVIVOR_OUT_BYTES)),
  YOUNG(Gauge.YOUNG_USED_BYTES, Gauge.YOUNG_COMMITTED_BYTES, of(), of()),
  OLD(
      Gauge.OLD_USED_BYTES,
      Gauge.OLD_COMMITTED_BYTES,
      of(PROMOTED_BYTES, BORN_OLD_BYTES, FULL_GROWTH_BYTES),
      of(OLD_OUT_BYTES)),
  HEAP(Gauge.HEAP_USED_BYTES, Gauge.HEAP_COMMITTED_BYTES, of(), of());

  /** Those of a copying collector, the only kind that shows what goes in and out. */
  public static final List<Generation> USUAL =
      Collections.unmodifiableList(Arrays.asList(EDEN, SURVIVOR, OLD));

  /** Into old, by young collections or straight from allocation. */
  public static final List<Counter> PROMOTION = of(PROMOTED_BYTES, BORN_OLD_BYTES);

  public final Gauge used;
  public final Gauge committed;
  public final List<Counter> in;
  public final List<Counter> out;

  Generation(Gauge used, Gauge committed, List<Counter> in, List<Counter> out) {
    this.used = used;
    this.committed = committed;
    this.in = in;
    this.out = out;
  }

  private static List<Counter> of(Counter... counters) {
    return Collections.unmodifiableList(Arrays.asList(counters));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
