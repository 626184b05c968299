package dev.tenure.demo;

/** Garbage that dies at once, as most does. It keeps young collections coming. */
final class Pages {
  private static final int PAGE_BYTES = 1024;

  /** A page that nothing could see would be removed by the JIT, and never allocated. */
  static byte[] last = {};

  private Pages() {}

  static void render(int kilobytes) {
    for (int i = 0; i < kilobytes; i++) {
      last = new byte[PAGE_BYTES];
    }
  }
}
