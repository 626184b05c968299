package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.recorder.bytecode.Rewritten.Result;
import dev.tenure.recorder.bytecode.StandInProbe.Call;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;

/** Ordinary Java. Each fixture returns the objects that the probe should have been handed. */
public class JavacOutputTest {
  @Test
  void everyWayToAllocateIsProbedOnce() {
    Result result = run(EveryWay.class);

    assertThat(result.probed()).isEqualTo(result.value());
    assertThat(result.calls()).extracting(Call::site).doesNotHaveDuplicates();
  }

  public static final class EveryWay implements Cloneable {
    public static List<Object> run()
        throws ReflectiveOperationException, CloneNotSupportedException {
      EveryWay plain = new EveryWay();
      long[] primitives = new long[3];
      String[] references = new String[2];
      int[][] nested = new int[2][3];
      Object cloned = plain.clone();
      Object clonedArray = primitives.clone();
      Object copied = Arrays.copyOf(primitives, 5);
      Object range = Arrays.copyOfRange(references, 0, 1);
      Object reflected = Array.newInstance(String.class, 4);
      Supplier<Object> capturing = () -> plain;
      Supplier<Object> constant = () -> null;
      assertThat(constant.get()).isNull();
      return List.of(
          plain,
          primitives,
          references,
          nested,
          cloned,
          clonedArray,
          copied,
          range,
          reflected,
          capturing);
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
      return super.clone();
    }
  }

  @Test
  void whatIsProbedAtItsCallersHasNoProbeInside() {
    ClassNode arrays = ProbeAudit.parse(Rewritten.of(Rewritten.bytesOf(Arrays.class)).bytes());
    ClassNode original = ProbeAudit.parse(Rewritten.bytesOf(Arrays.class));
    List<String> changed = new ArrayList<>();
    for (int i = 0; i < arrays.methods.size(); i++) {
      if (arrays.methods.get(i).maxStack != original.methods.get(i).maxStack) {
        changed.add(arrays.methods.get(i).name);
      }
    }

    assertThat(changed).contains("asList").doesNotContain("copyOf", "copyOfRange");
  }

  @Test
  void aProbeHasTheLineOfItsNew() {
    Result result = run(SeveralLines.class);

    assertThat(result.calls()).extracting(Call::line).containsExactly((int) result.value() + 1);
  }

  public static final class SeveralLines {
    public static int run() {
      int line = Lines.ofCaller();
      Thing unused =
          new Thing(
              // A call in the arguments gives the constructor call a line of its own.
              Lines.ofCaller());
      return line;
    }
  }

  public static final class Lines {
    public static int ofCaller() {
      return new Throwable().getStackTrace()[1].getLineNumber();
    }
  }

  @Test
  void recordsSealedTypesAndTypeAnnotationsSurvive() {
    Result result = run(Point.class);
    ClassNode shape = ProbeAudit.parse(Rewritten.of(Rewritten.bytesOf(Shape.class)).bytes());

    assertThat(result.probed()).containsExactly(result.value());
    assertThat(result.value().getClass().getRecordComponents()).hasSize(1);
    assertThat(ProbeAudit.of(Rewritten.of(Rewritten.bytesOf(Shape.class)).bytes()).probedNews())
        .isOne();
    assertThat(shape.permittedSubclasses).hasSize(1);
  }

  @Target(ElementType.TYPE_USE)
  @Retention(RetentionPolicy.RUNTIME)
  public @interface Marked {}

  public record Point(int x) {
    public static Point run() {
      return new @Marked Point(1);
    }
  }

  sealed interface Shape {
    static Shape any() {
      return new Dot();
    }

    record Dot() implements Shape {}
  }

  private static Result run(Class<?> fixture) {
    return Rewritten.of(Rewritten.bytesOf(fixture)).run();
  }
}
