package dev.tenure.recorder.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** A class after the rewriter, which can be run under the JVM's verifier. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Rewritten(byte[] bytes, ClassRewriter rewriter) {
  /** What one run returned, the things it made, and the calls that the probe received. */
  record Result(Object value, List<Thing> made, List<StandInProbe.Call> calls) {
    List<Object> probed() {
      return calls.stream().map(StandInProbe.Call::object).toList();
    }
  }

  static Rewritten of(byte[] original) {
    return of(original, 0);
  }

  static Rewritten of(byte[] original, int firstSite) {
    ClassRewriter rewriter =
        new ClassRewriter(original, new AtomicInteger(firstSite)::getAndIncrement);
    return new Rewritten(Objects.requireNonNullElse(rewriter.rewrite(), original), rewriter);
  }

  static byte[] bytesOf(Class<?> type) {
    try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Defines the class in a loader of its own, and calls its static {@code run()}. */
  Result run() {
    Thing.made.clear();
    StandInProbe.calls.clear();
    ClassWriter writer = new ClassWriter(0);
    SimpleRemapper toStandIn =
        new SimpleRemapper(Opcodes.ASM9, ProbeKind.OWNER, Type.getInternalName(StandInProbe.class));
    new ClassReader(bytes).accept(new ClassRemapper(writer, toStandIn), 0);
    try {
      Object value = new Loader().define(writer.toByteArray()).getMethod("run").invoke(null);
      return new Result(value, List.copyOf(Thing.made), List.copyOf(StandInProbe.calls));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the class did not run", e);
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(Rewritten.class.getClassLoader());
    }

    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }
}
