package dev.tenure.recorder.ring;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.LincheckAssertionError;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Validate;
import org.jetbrains.lincheck.datastructures.verifier.EpsilonVerifier;
import org.junit.jupiter.api.Test;

/** Lincheck explores the interleavings of three threads, of which at most one consumes. */
class RingInterleavingTest {
  @Test
  void acceptsWhileThereIsRoomAndIsEmptyOnlyWhenAllIsOut() {
    options().sequentialSpecification(Count.class).check(Roomy.class);
  }

  @Test
  void neitherLosesNorRepeatsWhenFull() {
    withoutSpecification().check(Tight.class);
  }

  @Test
  void theCheckFindsAHiddenItem() {
    assertThatThrownBy(() -> options().sequentialSpecification(Count.class).check(Hiding.class))
        .isInstanceOf(LincheckAssertionError.class)
        .hasMessageContaining("Invalid execution results");
  }

  @Test
  void theCheckFindsALostItem() {
    assertThatThrownBy(() -> withoutSpecification().check(Losing.class))
        .isInstanceOf(LincheckAssertionError.class)
        .hasMessageContaining("lost");
  }

  @Test
  void theCheckFindsALock() {
    assertThatThrownBy(() -> withoutSpecification().check(Locking.class))
        .isInstanceOf(LincheckAssertionError.class)
        .hasMessageContaining("should be non-blocking");
  }

  private static ModelCheckingOptions options() {
    return new ModelCheckingOptions()
        .checkObstructionFreedom(true)
        .threads(3)
        .actorsPerThread(2)
        .actorsBefore(1)
        .actorsAfter(1)
        .iterations(8)
        .invocationsPerIteration(500)
        .minimizeFailedScenario(false);
  }

  /** A refusal means that each slot was taken when looked at, not that all were at one instant. */
  private static ModelCheckingOptions withoutSpecification() {
    return options().verifier(EpsilonVerifier.class);
  }

  /** Offers numbered items, and at the end requires that each accepted one came out once. */
  public abstract static class Ledger {
    final Buffer buffer;
    private final AtomicInteger numbers = new AtomicInteger();
    private final boolean[] accepted = new boolean[8];
    private final BitSet received = new BitSet();
    private boolean repeated;

    Ledger(Buffer buffer) {
      this.buffer = buffer;
    }

    @Operation
    public boolean offer() {
      int item = numbers.getAndIncrement();
      accepted[item] = buffer.offer(item);
      return accepted[item];
    }

    @Operation(nonParallelGroup = "consumer")
    public boolean poll() {
      Integer item = buffer.poll();
      if (item != null) {
        repeated |= received.get(item);
        received.set(item);
      }
      return item != null;
    }

    @Validate
    public void balance() {
      while (poll()) {}
      for (int item = 0; item < accepted.length; item++) {
        if (repeated || accepted[item] != received.get(item)) {
          throw new IllegalStateException("an item was lost, repeated or invented");
        }
      }
    }
  }

  /** Order is not promised, so the specification is a count. */
  public static final class Count {
    private int items;

    public boolean offer() {
      items++;
      return true;
    }

    public boolean poll() {
      boolean any = items > 0;
      items -= any ? 1 : 0;
      return any;
    }
  }

  /** Has a slot for every offer, and starts near its end so that it wraps. */
  public static final class Roomy extends Ledger {
    public Roomy() {
      super(new Buffer.Real(8));
      for (int i = 0; i < 6; i++) {
        buffer.offer(i);
        buffer.poll();
      }
    }
  }

  public static final class Tight extends Ledger {
    public Tight() {
      super(new Buffer.Real(2));
    }
  }

  public static final class Hiding extends Ledger {
    public Hiding() {
      super(new Buffer.ClaimsThenPublishes(8));
    }
  }

  public static final class Losing extends Ledger {
    public Losing() {
      super(new Buffer.ChecksThenWrites());
    }
  }

  /** Not a ledger: Lincheck fails to print a blocked scenario that has a validation step. */
  public static final class Locking {
    private final Buffer buffer = new Buffer.Locks();

    @Operation
    public boolean offer() {
      return buffer.offer(0);
    }
  }
}
