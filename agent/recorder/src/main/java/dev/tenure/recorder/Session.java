package dev.tenure.recorder;

import dev.tenure.format.Header;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.recorder.gc.GcListener;
import dev.tenure.recorder.hotspot.Threads;
import dev.tenure.recorder.output.FileClaim;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.output.RecordingFile;
import dev.tenure.recorder.ring.Ring;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.management.ListenerNotFoundException;
import org.jspecify.annotations.Nullable;

/** One recording, from its start to the exit of the JVM or a failure of Tenure's own. */
final class Session {
  /** The longest that Tenure may hold up the JVM's exit. */
  private static final long EXIT_WAIT_MILLIS = 5000;

  private static final int RING_CAPACITY = 8192;

  private final Vm vm;
  private final Path path;
  private final RecordingFile file;
  private final Outlets outlets;
  private final Recorder recorder;
  private final @Nullable GcListener listener;
  private final Thread thread = Threads.daemon("recorder", this::record);
  private volatile boolean running = true;

  private Session(Vm vm, Options options) throws IOException {
    this.vm = vm;
    outlets = new Outlets(options, vm.pid);
    FileClaim claim = FileClaim.open(Options.expand(options.file, vm.pid));
    path = claim.path;
    file = new RecordingFile(claim, options.maxSizeBytes);
    Header header = vm.header(false, options.exact);
    List<RecordingVisitor> readers = new ArrayList<>();
    readers.add(file);
    outlets.open(readers);
    Journal journal = new Journal(header, readers);
    if (vm.heap == null) {
      journal.note(
          Note.Kind.NO_GENERATIONS,
          "",
          "Tenure does not know the generations of " + header.collector);
    }
    if (vm.handles == null) {
      journal.note(Note.Kind.NO_AGES, "", vm.whyNoAges);
    }
    Ring<Object> ring = new Ring<>(RING_CAPACITY);
    listener =
        vm.heap == null
            ? null
            : new GcListener(
                vm.heap,
                vm.meter,
                header.startEpochMillis,
                event -> {
                  ring.offer(event);
                  LockSupport.unpark(thread);
                });
    if (listener != null) {
      listener.subscribe();
    }
    recorder = new Recorder(vm, options, journal, ring, false);
  }

  static Session start(Vm vm, Options options) throws IOException {
    int state = TenureProbe.mute();
    try {
      Session session = new Session(vm, options);
      long mark = vm.meter.mark();
      vm.rewriting.start();
      vm.rewriting.rewrite(vm.rewriting.loadedClasses());
      Runtime.getRuntime().addShutdownHook(Threads.daemon("exit", session::stop));
      vm.meter.chargeAgentSince(mark);
      TenureProbe.sendTo(session.recorder.sampler);
      session.thread.start();
      return session;
    } finally {
      TenureProbe.unmute(state);
    }
  }

  Path file() {
    return path;
  }

  private void record() {
    TenureProbe.mute();
    try {
      try {
        recorder.run(() -> running);
      } finally {
        release();
        file.close();
      }
    } catch (Exception | Error failure) {
      Stderr.say("stopped recording to " + path + ": " + Stderr.causeOf(failure));
    }
  }

  /** Leaves the application with no listener, no handle and, if it runs on, no live probe. */
  private void release() throws InterruptedException, ListenerNotFoundException {
    TenureProbe.sendTo(null);
    vm.rewriting.stop();
    if (running) {
      TenureProbe.setArmed(IntStream.range(0, TenureProbe.SITES).toArray(), false);
    }
    if (listener != null) {
      listener.unsubscribe();
    }
    outlets.close();
    recorder.close();
  }

  private void stop() {
    TenureProbe.sendTo(null);
    running = false;
    LockSupport.unpark(thread);
    try {
      thread.join(EXIT_WAIT_MILLIS);
      outlets.report(path);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
