package dev.tenure.analysis.why;

import dev.tenure.analysis.Units;
import dev.tenure.analysis.why.Link.Start;
import dev.tenure.analysis.why.Root.Kind;
import dev.tenure.format.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.netbeans.lib.profiler.heap.GCRoot;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.JavaFrameGCRoot;
import org.netbeans.lib.profiler.heap.ThreadObjectGCRoot;

/** A dump's GC roots, as a programmer knows them. */
final class Roots {
  record Seed(Start start, Instance object) {}

  /** A dump lists only the boot loader's classes as roots, but these are never unloaded either. */
  private static final Set<String> LASTING_LOADERS =
      Set.of(
          "jdk.internal.loader.ClassLoaders$AppClassLoader",
          "jdk.internal.loader.ClassLoaders$PlatformClassLoader",
          "sun.misc.Launcher$AppClassLoader",
          "sun.misc.Launcher$ExtClassLoader");

  private final Dump dump;
  private final Map<ThreadObjectGCRoot, StackTraceElement[]> stacks = new HashMap<>();

  Roots(Dump dump) {
    this.dump = dump;
  }

  /** The classes whose static fields are roots. */
  List<Seed> lastingClasses() {
    List<Seed> seeds = new ArrayList<>();
    for (Shape shape : dump.shapes) {
      Instance loader = shape.type.getClassLoader();
      Instance mirror = dump.mirrorOf(shape.type);
      if (mirror != null
          && (loader == null || LASTING_LOADERS.contains(dump.shapeOf(loader).name))) {
        String place = loader == null ? "of the JDK" : "of the JVM's class path";
        seeds.add(new Seed(new Start(new Root(Kind.CLASS_LOADER, place), ""), mirror));
      }
    }
    return seeds;
  }

  /** An object that is a root in several ways is known by the first. */
  List<Seed> listed() {
    List<Seed> seeds = new ArrayList<>();
    for (GCRoot root : Dump.listOf(GCRoot.class, dump.heap.getGCRoots())) {
      Instance object = root.getInstance();
      if (object != null) {
        seeds.add(new Seed(startOf(root), object));
      }
    }
    seeds.sort(Comparator.comparing(seed -> seed.start().root().kind()));
    return seeds;
  }

  private Start startOf(GCRoot root) {
    if (root instanceof JavaFrameGCRoot local) {
      ThreadObjectGCRoot thread = local.getThreadGCRoot();
      return new Start(new Root(Kind.LOCAL_VARIABLE, frameOf(thread, local)), nameOf(thread));
    } else if (root instanceof ThreadObjectGCRoot thread) {
      return new Start(new Root(Kind.THREAD, ""), nameOf(thread));
    }
    return new Start(
        switch (root.getKind()) {
          case GCRoot.JNI_GLOBAL -> new Root(Kind.JNI_REFERENCE, "(global)");
          case GCRoot.JNI_LOCAL, GCRoot.NATIVE_STACK -> new Root(Kind.JNI_REFERENCE, "(local)");
          case GCRoot.MONITOR_USED, GCRoot.JNI_MONITOR -> new Root(Kind.MONITOR, "");
          default -> new Root(Kind.JVM, "");
        },
        "");
  }

  /** A dump does not name the variable, only its frame. */
  private String frameOf(@Nullable ThreadObjectGCRoot thread, JavaFrameGCRoot local) {
    StackTraceElement[] stack =
        thread == null ? null : stacks.computeIfAbsent(thread, ThreadObjectGCRoot::getStackTrace);
    int depth = local.getFrameNumber();
    if (stack == null || depth < 0 || depth >= stack.length) {
      return "";
    }
    StackTraceElement at = stack[depth];
    return "in "
        + Units.fullFrame(new Frame(at.getClassName(), at.getMethodName(), at.getLineNumber()));
  }

  private static String nameOf(@Nullable ThreadObjectGCRoot thread) {
    Instance object = thread == null ? null : thread.getInstance();
    if (object == null) {
      return "";
    }
    String name = Dump.text(object, "name");
    return name.isEmpty() ? "#" + object.getValueOfField("tid") : name;
  }
}
