package dev.tenure.recorder;

import dev.tenure.format.Estimate;
import dev.tenure.recorder.gc.Cycles;
import dev.tenure.recorder.gc.Notice;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.lifetime.CycleSweeps;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.retire.Survival;
import java.io.Closeable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches the concurrent cycles of ZGC and Shenandoah. */
final class CycleWatch implements HeapWatch {
  private final Cycles cycles;
  private final AllocationMeter meter;
  private final @Nullable CycleSweeps sweeps;
  private boolean finished;

  CycleWatch(Cycles cycles, @Nullable Lifetimes lifetimes, AllocationMeter meter) {
    this.meter = meter;
    this.cycles = cycles;
    sweeps = lifetimes == null ? null : new CycleSweeps(lifetimes, cycles);
  }

  @Override
  public @Nullable Lifetimes lifetimes() {
    return sweeps == null ? null : sweeps.lifetimes;
  }

  @Override
  public Closeable subscribe(long startEpochMillis, Consumer<Object> events) {
    return cycles.subscribe(meter, events);
  }

  @Override
  public void account(Object event) {
    cycles.account((Notice) event);
  }

  @Override
  public boolean hasHeardOfAllCollections() {
    return cycles.hasHeardOfAll();
  }

  @Override
  public boolean sweep() {
    cycles.poll();
    return sweeps != null && sweeps.poll();
  }

  @Override
  public @Nullable Survival survival() {
    long floorBytes = cycles.floorBytes();
    return floorBytes < 0 || sweeps == null
        ? null
        : new Survival(0, floorBytes, new Estimate(), sweeps.lifetimes.fates.inOld());
  }

  @Override
  public void closeInterval() {
    cycles.closeInterval(finished);
    if (sweeps != null) {
      sweeps.sweepSurvivors();
    }
  }

  @Override
  public void finish() {
    finished = true;
    if (sweeps != null) {
      sweeps.finish();
    }
  }

  @Override
  public void close() {
    if (sweeps != null) {
      sweeps.close();
    }
  }
}
