package dev.tenure.recorder.area;

import dev.tenure.format.HashIndex;
import dev.tenure.format.Spread;
import dev.tenure.format.TypeLayout;
import dev.tenure.recorder.hotspot.Jvmti;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Sample;
import dev.tenure.recorder.sampling.TypeNames;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Records what each sampled type is made of, once, and how much padding sampled arrays have. */
final class TypeLayouts {
  private static final int MAX_TYPES = 6000;

  private final Jvmti jvmti;
  private final Journal journal;
  private final HashIndex known = new HashIndex();
  private final int alignmentBytes;
  private final int referenceBytes;

  /** Where the elements of a byte[] begin. */
  private final int arrayBaseBytes;

  /** Measures arrays, which holds under any flags. */
  TypeLayouts(Instrumentation instrumentation, Jvmti jvmti, Journal journal) {
    this.jvmti = jvmti;
    this.journal = journal;
    long empty = instrumentation.getObjectSize(new byte[0]);
    int free = 0;
    while (instrumentation.getObjectSize(new byte[free + 1]) == empty) {
      free++;
    }
    arrayBaseBytes = (int) empty - free;
    alignmentBytes = (int) (instrumentation.getObjectSize(new byte[free + 1]) - empty);
    referenceBytes = (int) (instrumentation.getObjectSize(new Object[512]) / 512);
  }

  void saw(Sample sample, int stackId) {
    Class<?> type = sample.type;
    long hash = HashIndex.hash(0, type.getName());
    if (known.find(hash) == HashIndex.ABSENT && known.size() < MAX_TYPES) {
      known.add(hash);
      try {
        describe(sample);
      } catch (Jvmti.VmIsEnding ignored) {
        // Runtime.halt has run no hook, so nothing more will be written.
      }
    }
    if (type.isArray()) {
      int elementBytes = TypeLayout.bytesOf(elementLetter(type), referenceBytes);
      long padding =
          sample.sizeBytes - baseBytes(elementBytes) - (long) sample.length * elementBytes;
      if (padding > 0) {
        journal.add(stackId, Spread.ARRAY_PADDING, padding, Math.round(sample.weight * padding));
      }
    }
  }

  private void describe(Sample sample) {
    Class<?> type = sample.type;
    String name = TypeNames.of(type.getName());
    if (type.isArray()) {
      char letter = elementLetter(type);
      record(
          name, 0, baseBytes(TypeLayout.bytesOf(letter, referenceBytes)), String.valueOf(letter));
    } else if (name.equals(type.getName())) {
      // A generated class shares its recorded name with others, which have other fields.
      int headerBytes = Math.min(2 * Long.BYTES, arrayBaseBytes - Integer.BYTES);
      record(name, (int) sample.sizeBytes, headerBytes, fieldsOf(type));
    }
  }

  private void record(String name, int sizeBytes, int headerBytes, String fields) {
    journal.layout(
        new TypeLayout(name, sizeBytes, headerBytes, referenceBytes, alignmentBytes, fields));
  }

  private String fieldsOf(@Nullable Class<?> type) {
    if (type == null) {
      return "";
    }
    String own = jvmti.fieldLetters(type).replace('[', 'L');
    return fieldsOf(type.getSuperclass()).concat(own.isEmpty() ? "" : own.concat("/"));
  }

  private int baseBytes(int elementBytes) {
    return TypeLayout.roundUp(arrayBaseBytes, elementBytes);
  }

  private static char elementLetter(Class<?> array) {
    char letter = array.getName().charAt(1);
    return letter == '[' ? 'L' : letter;
  }
}
