package dev.tenure.demo.textbook;

import dev.tenure.demo.Pace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Handles requests that die at once, and opens one session for each hundred. Of the sessions, one
 * in k lasts for k young collections or more.
 *
 * <p>Watch the report's table of ages, which comes from samples, repeat what the program counts.
 */
public final class Mortality {
  private static final int OBJECT_BYTES = 200;
  private static final int REQUESTS_PER_SESSION = 100;
  private static final int SESSIONS_PER_TICK = 40;
  private static final int OLDEST = 8;

  /** Each holds the sessions that are to be dropped after one of the coming collections. */
  private final Deque<List<byte[]>> due = new ArrayDeque<>();

  private final Random random = new Random(1);

  /** By age: how many objects got that far. */
  private final long[] reached = new long[OLDEST + 1];

  private long collections = Spaces.youngCollections();

  private Mortality() {
    while (due.size() < OLDEST) {
      due.add(new ArrayList<>(2000));
    }
  }

  public static void main(String[] args) throws InterruptedException {
    Mortality service = new Mortality();
    Spaces.emptyEden();
    Pace.forSeconds(6, tick -> service.work());
    service.tell();
  }

  private void work() {
    for (int i = 0; i < SESSIONS_PER_TICK; i++) {
      for (int request = 0; request < REQUESTS_PER_SESSION; request++) {
        Spaces.garbage = new byte[OBJECT_BYTES];
      }
      reached[0] += REQUESTS_PER_SESSION + 1;
      for (; collections < Spaces.youngCollections(); collections++) {
        // A list that was merely dropped would, once old, keep its sessions until old is collected.
        due.getFirst().clear();
        due.add(due.removeFirst());
      }
      openSession();
    }
  }

  private void openSession() {
    int life = (int) Math.min(OLDEST, 1 / (1 - random.nextDouble()));
    Iterator<List<byte[]>> coming = due.iterator();
    for (int age = 1; age < life; age++) {
      coming.next();
      reached[age]++;
    }
    reached[life]++;
    coming.next().add(new byte[OBJECT_BYTES]);
  }

  private void tell() {
    System.out.println(
        "Of the objects of each age, so many were kept through the next collection:");
    for (int age = 0; age < OLDEST; age++) {
      System.out.printf(
          Locale.ROOT, "  age %d: %2.0f%%%n", age, 100.0 * reached[age + 1] / reached[age]);
    }
    System.out.println(
        "Most die young, so a young collection has little to copy. The rest grow ever");
    System.out.println(
        "likelier to last, so it pays to promote them. The report finds this from samples.");
    System.out.println();
  }
}
