package dev.tenure.recorder;

import dev.tenure.format.Frame;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Note;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.format.RecordingWriter;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.recorder.hotspot.Management;
import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.ring.Ring;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;

/**
 * Makes one tiny recording and throws it away. A program can fill its heap within milliseconds, and
 * the recorder must by then have loaded the classes that it needs to go on, and to finish.
 */
final class Rehearsal {
  /** After so many calls through reflection, the JDK generates a class for them. */
  private static final int CALLS_TO_INFLATE = 16;

  /** What it takes a collection, many samples or some seconds to reach. */
  private static final String[] NEEDED_LATER = {
    "gc.Notice",
    "lifetime.Ageing",
    "lifetime.Thinning",
    "lifetime.Thinning$Share",
    "retire.Sums",
    "retire.Survival"
  };

  private Rehearsal() {}

  static void run(Vm vm) throws IOException, ClassNotFoundException {
    Journal journal =
        new Journal(
            vm.header(false, false),
            Collections.singletonList(new RecordingWriter(new ByteArrayOutputStream())));
    journal.note(Note.Kind.LIMIT, "", "");
    journal.stack(new Stack(0, "", Collections.singletonList(new Frame("", "", 0)), false));
    journal.add(0, Spread.ARRAY_PADDING, 0, 0);
    Occupancy empty = new Occupancy(0, 0, 0);
    journal.collection(new GcEvent(PauseKind.YOUNG, 0, "", 0, 0, empty, empty, false, null, null));
    HeapWatch heap = vm.heap.watch(journal, true, false);
    // Or the real subscription could be slow enough to miss a collection.
    heap.subscribe(0, event -> {}).close();
    new Recorder(
            vm,
            new Options(""),
            journal,
            new Ring<>(2),
            new Jfr(vm.meter, null),
            heap,
            vm.areas(false))
        .rehearse();
    for (int i = 0; i < CALLS_TO_INFLATE; i++) {
      vm.meter.totalBytes();
    }
    Stderr.causeOf(new IOException(""));
    for (String name : NEEDED_LATER) {
      Class.forName("dev.tenure.recorder." + name);
    }
    // For an error on its way out of a notification.
    Class.forName("java.io.InvalidObjectException");
    if (Management.HAS_BEANS) {
      Class.forName("javax.management.MalformedObjectNameException");
    }
    // The JDK's way through the shutdown hooks.
    new IdentityHashMap<>().keySet().iterator().forEachRemaining(hook -> {});
  }
}
