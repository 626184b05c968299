package dev.tenure.it.portable.loading;

/** Keeps an object of its own class and an array, for as long as its loader lives. */
public final class Plugin implements Runnable {
  static final Object[] kept = new Object[2];

  @Override
  public void run() {
    kept[0] = new Plugin();
    kept[1] = new long[4];
  }
}
