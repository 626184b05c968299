package java.lang;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.ForceInline;
import jdk.internal.vm.annotation.Stable;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * What a rewritten allocation site calls. It lives in java.lang because every loader and module can
 * see it there, HotSpot honours its annotations, and it can keep its random state in a field that
 * Thread already has.
 *
 * <p>An object is sampled with probability {@code units * 2^(level - CERTAIN)}, where the level is
 * its site's and units grow with an array's length. Levels are read and written without ordering.
 * That is harmless, since the sink is told the level that the draw really used. Only a level's low
 * five bits count here, and the sink is free to give the others a meaning.
 */
@NullMarked
public final class TenureProbe {
  /** Receives the sampled objects, on the thread that made them, which is muted meanwhile. */
  public interface Sink {
    void sample(Object object, int site, int units, int level);
  }

  /** The level at which every object is sampled. */
  public static final int CERTAIN = 30;

  /** How many site numbers there are: a power of two that costs 0.2% of the heap at most. */
  public static final int SITES =
      Integer.highestOneBit(
          (int) Math.max(1 << 15, Math.min(1 << 18, Runtime.getRuntime().maxMemory() >> 10)));

  /** Each site's level, from 0 to {@link #CERTAIN}. */
  private static final byte[] LEVELS = new byte[SITES];

  /** Of a multiplicative congruential generator. It maps 0 and {@link #MUTED} to themselves. */
  private static final int MULTIPLIER = 0xADB4A92D;

  private static final int MUTED = 0xC0000000;
  private static final byte ARMED = 1;
  private static final byte RETIRED = 2;

  /**
   * The JIT takes these for constants, and so compiles a retired probe to nothing. They do change,
   * and then the site's switch is flipped, which discards the code that took the old value.
   */
  @Stable private static final byte[] STATES = new byte[SITES];

  private static final int SHARING_BITS = 2;
  private static final int SWITCH_MASK = 1023;

  /** Shared between sites, mostly of one method, so that each has one before it is compiled. */
  @Stable private static final MutableCallSite[] SWITCHES = new MutableCallSite[SWITCH_MASK + 1];

  private static final MethodHandle FIRST_TARGET = MethodHandles.identity(Object.class);

  private static volatile @Nullable Sink sink;

  /** The constructor of OutOfMemoryError is rewritten to leave its message here. */
  public static volatile @Nullable String outOfMemoryMessage;

  static {
    Arrays.fill(STATES, ARMED);
    for (int i = 0; i < SWITCHES.length; i++) {
      SWITCHES[i] = new MutableCallSite(FIRST_TARGET);
    }
  }

  private TenureProbe() {}

  @ForceInline
  public static void object(Object object, int site) {
    array(object, 0, site);
  }

  /** In one piece, since each call costs the interpreter and the JIT at every site. */
  @ForceInline
  public static void array(Object array, int length, int site) {
    // Reading the target is what makes compiled code depend on the switch.
    if (SWITCHES[site >>> SHARING_BITS & SWITCH_MASK].getTarget() != null
        && STATES[site] == ARMED) {
      int random = (Thread.currentThread().threadLocalRandomSecondarySeed *= MULTIPLIER);
      int level = LEVELS[site];
      int units = (length >>> 3) + 1;
      if (random >>> 2 >>> level < units) {
        hit(array, site, units, level);
      }
    }
  }

  /** For the result of a call that may make an array of any type, or a plain object. */
  @ForceInline
  public static void any(Object object, int site) {
    array(object, object.getClass().isArray() ? Array.getLength(object) : 0, site);
  }

  /** For a new array of several dimensions, with all the arrays inside it. */
  public static void nested(Object array, int site) {
    any(array, site);
    if (array instanceof Object[]) {
      for (Object inner : (Object[]) array) {
        if (inner == null) {
          break;
        }
        nested(inner, site);
      }
    }
  }

  @DontInline
  private static void hit(Object object, int site, int units, int level) {
    Thread thread = Thread.currentThread();
    int random = thread.threadLocalRandomSecondarySeed;
    if (random == MUTED) {
      return;
    }
    // A fresh seed after each hit keeps the generator's period out of step with the program's.
    int seed = seed(thread, random);
    try {
      thread.threadLocalRandomSecondarySeed = MUTED;
      if (random == 0) {
        // A new thread arrives here whatever its luck, and has yet to draw.
        random = seed;
        seed = seed(thread, random);
      }
      Sink current = sink;
      if (current != null && random >>> 2 >>> level < units) {
        current.sample(object, site, units, level);
      }
    } catch (RuntimeException | VirtualMachineError | LinkageError ignored) {
      // Out of stack or heap. The sample is lost, and the application must not hear of it.
    } finally {
      // No call here: it could overflow the stack and leave the thread muted.
      thread.threadLocalRandomSecondarySeed = seed;
    }
  }

  private static int seed(Thread thread, int previous) {
    long bits =
        (System.nanoTime() + ((long) previous << 32) + System.identityHashCode(thread))
            * 0x9E3779B97F4A7C15L;
    return (int) (((bits ^ bits >>> 29) * 0xBF58476D1CE4E5B9L) >>> 32) | 1;
  }

  /** Stops sampling on this thread, until {@link #unmute} is given what this returns. */
  public static int mute() {
    return mute(Thread.currentThread());
  }

  /** The same for a thread that is not running just now. */
  public static int mute(Thread thread) {
    int state = thread.threadLocalRandomSecondarySeed;
    thread.threadLocalRandomSecondarySeed = MUTED;
    return state;
  }

  public static void unmute(int state) {
    Thread.currentThread().threadLocalRandomSecondarySeed = state;
  }

  /** Whether a result of {@link #mute} says that the thread was muted already. */
  public static boolean wasMuted(int state) {
    return state == MUTED;
  }

  public static void setLevel(int site, int level) {
    LEVELS[site] = (byte) level;
  }

  public static void setAllLevels(int level) {
    Arrays.fill(LEVELS, (byte) level);
  }

  public static void sendTo(@Nullable Sink receiver) {
    sink = receiver;
  }

  /** Arms or retires sites. Each switch is flipped once, however many of them share it. */
  public static void setArmed(int[] sites, boolean armed) {
    Set<MutableCallSite> stale = new HashSet<>();
    for (int site : sites) {
      set(site, armed, stale);
    }
    flip(stale);
  }

  public static void setAllArmed(boolean armed) {
    Set<MutableCallSite> stale = new HashSet<>();
    for (int site = 0; site < SITES; site++) {
      set(site, armed, stale);
    }
    flip(stale);
  }

  private static void set(int site, boolean armed, Set<MutableCallSite> stale) {
    byte state = armed ? ARMED : RETIRED;
    if (STATES[site] != state) {
      STATES[site] = state;
      stale.add(SWITCHES[site >>> SHARING_BITS & SWITCH_MASK]);
    }
  }

  private static void flip(Set<MutableCallSite> stale) {
    if (stale.isEmpty()) {
      return;
    }
    // A target never seen before, so that no compilation under way can pass for current.
    MethodHandle target =
        MethodHandles.dropArguments(
            MethodHandles.constant(Object.class, stale.size()), 0, Object.class);
    for (MutableCallSite flipped : stale) {
      flipped.setTarget(target);
    }
  }
}
