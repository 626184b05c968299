package dev.tenure.recorder.ring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ArrayBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 16})
  void isABoundedQueueForOneProducer(int capacity) {
    Ring<Integer> ring = new Ring<>(capacity);
    Queue<Integer> model = new ArrayBlockingQueue<>(capacity);
    Random random = new Random(capacity);

    for (int item = 0; item < 10_000; item++) {
      if (random.nextBoolean()) {
        assertThat(ring.offer(item)).isEqualTo(model.offer(item));
      } else {
        assertThat(ring.poll()).isEqualTo(model.poll());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, -4, Integer.MIN_VALUE})
  void refusesACapacityThatIsNoPowerOfTwo(int capacity) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Ring<>(capacity));
  }

  @Test
  void offerAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Ring<Object> ring = new Ring<>(8);
    Object item = new Object();

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 16; i++) {
      ring.offer(item);
    }
    long after = threads.getCurrentThreadAllocatedBytes();

    assertThat(after).isEqualTo(before);
  }
}
