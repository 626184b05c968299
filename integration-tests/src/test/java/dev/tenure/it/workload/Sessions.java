package dev.tenure.it.workload;

/** For SECONDS, opens MEGABYTES of sessions a second, and keeps each for one second. */
public final class Sessions {
  static byte[][] open;

  private Sessions() {}

  public static void main(String[] args) throws InterruptedException {
    int perTick = 10 * Integer.parseInt(args[1]);
    open = new byte[100 * perTick][];
    System.out.println("started");
    Ticks.forSeconds(Integer.parseInt(args[0]), tick -> open(tick % 100 * perTick, perTick));
  }

  private static void open(int first, int count) {
    for (int i = first; i < first + count; i++) {
      open[i] = new byte[1024];
    }
  }
}
