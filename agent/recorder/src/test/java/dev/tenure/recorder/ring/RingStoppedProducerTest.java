package dev.tenure.recorder.ring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stops a producer before each bytecode instruction of {@code offer} in turn. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RingStoppedProducerTest {
  private static final int CAPACITY = 4;
  private static final Integer LATE = -1;

  @ParameterizedTest(name = "with {0} slots taken")
  @ValueSource(ints = {0, 1, CAPACITY - 1, CAPACITY})
  void holdsUpNobodyAndCostsNoSlot(int taken) throws ReflectiveOperationException {
    assertThat(stopAtEveryStep(Buffer.Real.class, taken)).as("steps").isGreaterThan(20);
  }

  @Test
  void theCheckFindsARingThatWaitsForItsProducer() {
    assertThatThrownBy(() -> stopAtEveryStep(Buffer.ClaimsThenPublishes.class, 0))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("while a producer is stopped");
  }

  private static int stopAtEveryStep(Class<? extends Buffer> type, int taken)
      throws ReflectiveOperationException {
    int step = 0;
    while (stopAt(step, type, taken)) {
      step++;
    }
    return step;
  }

  /** Returns false if the offer has fewer steps than this. */
  private static boolean stopAt(int step, Class<? extends Buffer> type, int taken)
      throws ReflectiveOperationException {
    Thread tester = Thread.currentThread();
    AtomicInteger steps = new AtomicInteger();
    CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    CompletableFuture<Void> resumed = new CompletableFuture<>();
    Runnable stopper =
        () -> {
          if (!Thread.currentThread().equals(tester) && steps.getAndIncrement() == step) {
            stopped.complete(true);
            resumed.join();
          }
        };
    Buffer buffer = new SteppingLoader(stopper).create(type, CAPACITY);
    List<Integer> accepted = new ArrayList<>();
    List<Integer> received = new ArrayList<>();
    offer(buffer, taken, accepted);

    CompletableFuture<Boolean> late =
        CompletableFuture.supplyAsync(() -> buffer.offer(LATE))
            .whenComplete((result, failure) -> stopped.complete(false));
    try {
      if (!stopped.join()) {
        return false;
      }
      received.addAll(buffer.drain());
      goRound(buffer, accepted, received, "while a producer is stopped at step " + step);
    } finally {
      resumed.complete(null);
    }

    boolean lateAccepted = late.join();
    received.addAll(buffer.drain());
    goRound(buffer, accepted, received, "after a producer resumed from step " + step);
    if (lateAccepted) {
      accepted.add(LATE);
    }
    assertThat(received).containsExactlyInAnyOrderElementsOf(accepted);
    return true;
  }

  /** Batches of every size, so that both a part-filled and a full ring pass every slot. */
  private static void goRound(
      Buffer buffer, List<Integer> accepted, List<Integer> received, String when) {
    for (int batch = 1; batch <= CAPACITY; batch++) {
      assertThat(offer(buffer, batch, accepted)).as("accepted %s", when).isEqualTo(batch);
      received.addAll(buffer.drain());
      assertThat(received).as("received %s", when).containsAll(accepted);
    }
  }

  private static int offer(Buffer buffer, int count, List<Integer> accepted) {
    int before = accepted.size();
    for (int item = before; item < before + count && buffer.offer(item); item++) {
      accepted.add(item);
    }
    return accepted.size() - before;
  }
}
