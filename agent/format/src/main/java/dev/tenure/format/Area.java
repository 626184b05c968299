package dev.tenure.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the JVM's memory that can run out, and the gauges and counter that speak of it. */
public enum Area {
  HEAP("heap", null, null, null, Counter.HEAP_RAN_OUT),
  /** Class space is a part of it. */
  METASPACE(
      "metaspace",
      Gauge.METASPACE_USED_BYTES,
      Gauge.METASPACE_COMMITTED_BYTES,
      Gauge.METASPACE_MAX_BYTES,
      Counter.METASPACE_RAN_OUT),
  CLASS_SPACE(
      "class space",
      Gauge.CLASS_SPACE_USED_BYTES,
      Gauge.CLASS_SPACE_COMMITTED_BYTES,
      Gauge.CLASS_SPACE_MAX_BYTES,
      Counter.CLASS_SPACE_RAN_OUT),
  CODE_CACHE(
      "code cache",
      Gauge.CODE_CACHE_USED_BYTES,
      Gauge.CODE_CACHE_COMMITTED_BYTES,
      Gauge.CODE_CACHE_MAX_BYTES,
      null),
  DIRECT_BUFFERS(
      "direct buffers", Gauge.DIRECT_BYTES, null, Gauge.DIRECT_MAX_BYTES, Counter.DIRECT_RAN_OUT),
  MAPPED_BUFFERS("mapped buffers", Gauge.MAPPED_BYTES, null, null, null),
  /** Its use is address space, of which a thread touches only what it needs. */
  THREAD_STACKS("thread stacks", Gauge.STACK_RESERVED_BYTES, null, null, Counter.THREADS_RAN_OUT);

  /** The heap has generations to speak for it. */
  public static final List<Area> OUTSIDE_HEAP =
      Collections.unmodifiableList(new ArrayList<>(EnumSet.complementOf(EnumSet.of(HEAP))));

  public final String label;
  public final @Nullable Gauge used;
  public final @Nullable Gauge committed;
  public final @Nullable Gauge max;

  /** Null if no OutOfMemoryError comes of its being full. */
  public final @Nullable Counter ranOut;

  Area(
      String label,
      @Nullable Gauge used,
      @Nullable Gauge committed,
      @Nullable Gauge max,
      @Nullable Counter ranOut) {
    this.label = label;
    this.used = used;
    this.committed = committed;
    this.max = max;
    this.ranOut = ranOut;
  }

  /** Its name for programs, as in {@code class-space}. */
  public String key() {
    return label.replace(' ', '-');
  }
}
