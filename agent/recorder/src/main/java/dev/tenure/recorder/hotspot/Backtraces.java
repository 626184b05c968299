package dev.tenure.recorder.hotspot;

import dev.tenure.format.HashIndex;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Tells stacks apart without decoding them. Until a Throwable is asked for its frames, HotSpot
 * holds them as nested arrays of classes, method numbers and bytecode offsets.
 */
public final class Backtraces {
  /** In place of a hash, where the stack is not held in a form that is known here. */
  public static final long UNKNOWN = 0;

  /** Knows no stack. */
  public static final Backtraces HIDDEN = new Backtraces(null);

  private final @Nullable Field backtrace;

  private Backtraces(@Nullable Field backtrace) {
    this.backtrace = backtrace;
  }

  public static Backtraces open(Privates privates) {
    try {
      Backtraces backtraces = new Backtraces(privates.field(Throwable.class, "backtrace"));
      Throwable stackless = new Throwable(null, null, false, false) {};
      for (int i = 0; i < Internals.CALLS_TO_CUSTOMISE; i++) {
        backtraces.hash(0, stackless);
      }
      return backtraces;
    } catch (NoSuchFieldException hiddenOnJdk8) {
      return HIDDEN;
    }
  }

  /** Equal hashes mean equal frames. Equal frames may differ in their offsets, and so in this. */
  public long hash(long seed, Throwable trace) {
    try {
      return backtrace == null ? UNKNOWN : hashPart(seed, backtrace.get(trace));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static long hashPart(long seed, @Nullable Object part) {
    long hash = seed;
    if (part instanceof Class) {
      hash = HashIndex.hash(hash, System.identityHashCode(part));
    } else if (part instanceof Object[]) {
      for (Object inner : (Object[]) part) {
        if (inner != null && (hash = hashPart(hash, inner)) == UNKNOWN) {
          break;
        }
      }
    } else if (part instanceof short[]) {
      for (short method : (short[]) part) {
        hash = HashIndex.hash(hash, method);
      }
    } else if (part instanceof int[]) {
      for (int offset : (int[]) part) {
        hash = HashIndex.hash(hash, offset);
      }
    } else if (part instanceof long[]) {
      for (long name : (long[]) part) {
        hash = HashIndex.hash(hash, name);
      }
    } else {
      return UNKNOWN;
    }
    return hash;
  }
}
