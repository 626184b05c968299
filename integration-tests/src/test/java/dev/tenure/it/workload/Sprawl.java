package dev.tenure.it.workload;

import java.io.IOException;
import java.io.InputStream;

/**
 * Has as many stacks as its argument says, each deeper than a recording holds, and a site in a
 * throwaway class for every second one. It keeps an object from each stack.
 */
public final class Sprawl {
  private static final int PATH_BITS = 20;
  private static final int PADDING_FRAMES = 60;
  private static final int SITES_IN_A_CLASS = 20;

  /** Defined anew by each loader. */
  public static final class Part {
    @SuppressWarnings("UnusedVariable")
    private static final Object[][] SITES = {
      {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}
    };

    private Part() {}
  }

  private static final class Loader extends ClassLoader {
    void initialise(byte[] bytes) throws ClassNotFoundException {
      Class.forName(defineClass(null, bytes, 0, bytes.length).getName(), true, this);
    }
  }

  private Sprawl() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Object[] kept = new Object[Integer.parseInt(args[0])];
    for (int path = 0; path < kept.length; path++) {
      kept[path] = route(path, PATH_BITS + PADDING_FRAMES);
    }
    try (InputStream in = Sprawl.class.getResourceAsStream("Sprawl$Part.class")) {
      byte[] bytes = in.readAllBytes();
      for (int sites = 0; sites < kept.length / 2; sites += SITES_IN_A_CLASS) {
        new Loader().initialise(bytes);
      }
    }
    System.gc();
    System.out.println(kept.length);
  }

  private static Object route(int path, int depth) {
    if (depth == 0) {
      return new long[0];
    } else if (depth > PATH_BITS || (path >> (depth - 1) & 1) == 0) {
      return route(path, depth - 1);
    }
    return route(path, depth - 1);
  }
}
