package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Takes the calls meant for the probe, which only an agent can define in {@code java.lang}. */
public final class StandInProbe {
  /** One call, with the line that a stack trace shows for it. */
  record Call(ProbeKind kind, Object object, int site, int line) {}

  static final List<Call> calls = new ArrayList<>();

  private StandInProbe() {}

  public static void object(Object object, int site) {
    add(ProbeKind.OBJECT, object, site);
  }

  public static void array(Object array, int length, int site) {
    assertThat(length).isEqualTo(Array.getLength(array));
    add(ProbeKind.ARRAY, array, site);
  }

  public static void any(Object object, int site) {
    add(ProbeKind.ANY, object, site);
  }

  public static void nested(Object array, int site) {
    add(ProbeKind.NESTED, array, site);
  }

  private static void add(ProbeKind kind, Object object, int site) {
    calls.add(new Call(kind, object, site, new Throwable().getStackTrace()[2].getLineNumber()));
  }
}
