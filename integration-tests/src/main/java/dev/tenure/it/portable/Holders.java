package dev.tenure.it.portable;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** Holds objects in each of the ways that leaks do, prints "ready", and ends with its input. */
public final class Holders {
  public static final class Listed {}

  public static final class PerThread {}

  public static final class Listener {}

  public static final class Local {}

  public static final class Chained {}

  public static final class Sorted {}

  public static final class Soft {}

  public static final class Weak {}

  /** Loaded once by each loader. */
  public static final class Plugin {
    static final byte[][] STATE = {};
  }

  /** Its finalizer never returns, so that all but the first wait in the queue. */
  public static final class Finalized {
    @Override
    @SuppressWarnings({"deprecation", "Finalize"})
    protected void finalize() {
      parkForEver();
    }
  }

  static final class Bus {
    final Map<String, Set<Listener>> listeners = new ConcurrentHashMap<>();
  }

  static final class Node {
    final Object content = new Chained();
    Object next = "none";
  }

  static final List<Listed> LIST = new ArrayList<>();

  @SuppressWarnings("JdkObsolete") // Its nodes must be folded away.
  static final ThreadLocal<List<PerThread>> SESSION = ThreadLocal.withInitial(LinkedList::new);

  static final Bus BUS = new Bus();
  static final Node HEAD = new Node();
  static final Map<Integer, Sorted> SORTED = Collections.synchronizedMap(new TreeMap<>());
  static final List<Object> PLUGINS = new ArrayList<>();
  static final List<Object> REFERENCES = new ArrayList<>();
  static final List<byte[]> UPLOADS = new ArrayList<>();
  static final List<byte[]> THUMBNAILS = new ArrayList<>();
  static final List<byte[]> DROPPED = new ArrayList<>();

  private Holders() {}

  public static void main(String[] args) throws Exception {
    fill();
    CountDownLatch started = new CountDownLatch(5);
    for (int i = 1; i <= 4; i++) {
      daemon("worker-" + i, () -> serve(started));
    }
    daemon("batch \u00fc\u4e16\u001b[31m", () -> work(started));
    started.await();
    System.gc();
    DROPPED.clear();
    for (int i = 0; i < 7; i++) {
      REFERENCES.add(new WeakReference<>(new Weak()));
    }
    System.out.println("ready");
    InputStream in = System.in;
    while (in.read() >= 0) {}
  }

  private static void fill() throws IOException, ReflectiveOperationException {
    Node last = HEAD;
    for (int i = 0; i < 1000; i++) {
      LIST.add(new Listed());
      BUS.listeners.computeIfAbsent("topic" + i % 10, topic -> new HashSet<>()).add(new Listener());
      SORTED.put(i, new Sorted());
      Node next = new Node();
      last.next = next;
      last = next;
      upload();
      thumbnail();
      drop();
    }
    URL[] classPath = {Holders.class.getProtectionDomain().getCodeSource().getLocation()};
    for (int i = 0; i < 20; i++) {
      ClassLoader loader = new PluginLoader(classPath);
      PLUGINS.add(loader.loadClass(Plugin.class.getName()).getConstructor().newInstance());
      REFERENCES.add(new SoftReference<>(new Soft()));
      DROPPED.add(new byte[new Finalized().hashCode() & 1]);
    }
  }

  private static void upload() {
    UPLOADS.add(new byte[1000]);
  }

  private static void thumbnail() {
    THUMBNAILS.add(new byte[1000]);
  }

  private static void drop() {
    DROPPED.add(new byte[1000]);
  }

  private static void serve(CountDownLatch started) {
    for (int i = 0; i < 50; i++) {
      SESSION.get().add(new PerThread());
    }
    started.countDown();
    parkForEver();
  }

  private static void work(CountDownLatch started) {
    List<Local> batch = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      batch.add(new Local());
    }
    started.countDown();
    parkForEver();
    System.out.println(batch.size());
  }

  private static void daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  private static void parkForEver() {
    while (!Thread.interrupted()) {
      LockSupport.park();
    }
  }

  /** With no parent, it defines its own copy of each class. */
  public static final class PluginLoader extends URLClassLoader {
    PluginLoader(URL[] classPath) {
      super(classPath, null);
    }
  }
}
