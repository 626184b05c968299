package dev.tenure.it.portable.loading;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.LogManager;
import javax.management.MBeanServer;
import javax.management.MBeanServerBuilder;
import javax.management.MBeanServerDelegate;

/**
 * Allocates at a steady rate until stdin closes. It then says whether what agents are known to
 * spoil is still whole.
 */
public final class Resident {
  public static final int ENTRIES_PER_MILLI = 10;
  public static final int ENTRY_BYTES = 1016;
  public static final String WHOLE = "ready\nlength\nlambda\nManager\nBuilder\n";

  /** Takes effect only if nothing has started logging before. */
  public static final class Manager extends LogManager {}

  /** Likewise for the platform's MBean server. */
  public static final class Builder extends MBeanServerBuilder {
    @Override
    public MBeanServer newMBeanServer(String domain, MBeanServer outer, MBeanServerDelegate to) {
      System.out.println("Builder");
      return super.newMBeanServer(domain, outer, to);
    }
  }

  /** A class of its own, since one whose loop never returns is not rewritten. */
  static final class Store {
    private static final Object[] entries = new Object[10_000];
    private static int next;

    private Store() {}

    static Object put(int length) {
      byte[] entry = new byte[length];
      entries[next++ % entries.length] = entry;
      return entry;
    }

    static Supplier<String> capture(String text) {
      return text::trim;
    }
  }

  private Resident() {}

  /** Also loads the classes that it is given, without linking them. */
  public static void main(String[] classNames) throws IOException, ReflectiveOperationException {
    for (String name : classNames) {
      Class.forName(name, false, Resident.class.getClassLoader());
    }
    Supplier<String> unused = Store.capture("");
    Thread worker = new Thread(Resident::work);
    worker.setDaemon(true);
    worker.start();
    System.out.println("ready");
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
    System.out.println(
        Store.class.getDeclaredMethod("put", int.class).getParameters()[0].getName());
    System.out.println(Store.capture(" lambda ").get());
    System.setProperty("java.util.logging.manager", Manager.class.getName());
    System.setProperty("javax.management.builder.initial", Builder.class.getName());
    System.out.println(LogManager.getLogManager().getClass().getSimpleName());
    ManagementFactory.getPlatformMBeanServer();
  }

  private static void work() {
    IntFunction<Object> put = Store::put;
    for (long due = System.nanoTime(); ; due += 1_000_000) {
      for (int i = 0; i < ENTRIES_PER_MILLI; i++) {
        Object unused = put.apply(ENTRY_BYTES - 16);
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }
}
