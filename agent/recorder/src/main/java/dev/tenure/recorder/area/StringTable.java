package dev.tenure.recorder.area;

import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.recorder.hotspot.Commands;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Privates;
import dev.tenure.recorder.hotspot.VmStructs;
import dev.tenure.recorder.output.Journal;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The table of interned strings. Only JDK 8 gives its size without a pause. */
final class StringTable {
  private static final long PAUSE_EVERY_MILLIS = 10_000;
  private static final Pattern ENTRIES = Pattern.compile("Number of entries\\s*:\\s*(\\d+)");

  private final Callable<Long> entries;
  private final long everyMillis;
  private long dueMillis;

  private StringTable(Callable<Long> entries, long everyMillis) {
    this.entries = entries;
    this.everyMillis = everyMillis;
  }

  /** Null if it cannot be read, or only with a pause that was not asked for. */
  static @Nullable StringTable open(
      Privates privates, @Nullable Handles handles, boolean mayPause, Journal journal) {
    try {
      if (Internals.JDK == 8) {
        return handles == null ? null : new StringTable(inPlace(handles), 0);
      }
      return mayPause
          ? new StringTable(byCommand(new Commands(privates)), PAUSE_EVERY_MILLIS)
          : null;
    } catch (ReflectiveOperationException | RuntimeException e) {
      journal.note(Note.Kind.LIMIT, "", "this VM does not give the size of its string table");
      return null;
    }
  }

  /** The count is the field after the last that the VM describes. */
  private static Callable<Long> inPlace(Handles handles) {
    VmStructs vm = new VmStructs(handles, "StringTable", "BasicHashtable<mtInternal>");
    long table = vm.of("StringTable._the_table");
    long offset = vm.of("BasicHashtable<mtInternal>._entry_size") + Integer.BYTES;
    return () -> (long) vm.intAt(vm.longAt(table) + offset);
  }

  private static Callable<Long> byCommand(Commands commands) {
    return () -> {
      Matcher found = ENTRIES.matcher(commands.run("VM.stringtable"));
      return found.find() ? Long.parseLong(found.group(1)) : -1;
    };
  }

  void read(Interval interval, boolean last) {
    if (interval.startMillis < dueMillis && !last) {
      return;
    }
    dueMillis = interval.startMillis + everyMillis;
    try {
      long count = entries.call();
      if (count >= 0) {
        interval.gauges().put(Gauge.INTERNED_STRINGS, count);
      }
    } catch (Exception noRoomForTheAnswer) {
      // The gauge is absent this time.
    }
  }
}
