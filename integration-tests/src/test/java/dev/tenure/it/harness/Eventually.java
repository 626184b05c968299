package dev.tenure.it.harness;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits on a recording that is being written, and so may be absent or incomplete at first. */
public final class Eventually {
  private Eventually() {}

  public static void holds(Callable<Boolean> condition) {
    await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(condition);
  }
}
