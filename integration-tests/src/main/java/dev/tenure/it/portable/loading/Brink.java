package dev.tenure.it.portable.loading;

/** Defines and runs a class at every depth near the end of its stack, and then at ease. */
public final class Brink {
  private static final int LOADS = 20;

  private static int loaded;

  private Brink() {}

  public static void main(String[] args) throws InterruptedException {
    new Definer().plugin().run();
    Thread thread = new Thread(null, Brink::work, "brink", 256 << 10);
    thread.start();
    thread.join();
    System.out.println(loaded + " loaded");
  }

  private static void work() {
    Object first = ThreadLocal.withInitial(Brink::afterwards).get();
    descend();
    ThreadLocal.withInitial(() -> first).set(afterwards());
  }

  @SuppressWarnings("InfiniteRecursion") // It is meant to overflow.
  private static void descend() {
    try {
      descend();
    } catch (StackOverflowError full) {
      // The way back up starts here.
    }
    if (loaded < LOADS) {
      try {
        new Definer().plugin().run();
        loaded++;
      } catch (StackOverflowError | IllegalStateException stillFull) {
        // One frame higher may do.
      }
    }
  }

  private static Object afterwards() {
    return new short[3];
  }
}
