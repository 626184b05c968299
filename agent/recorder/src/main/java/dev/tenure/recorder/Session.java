package dev.tenure.recorder;

import dev.tenure.format.Header;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.recorder.area.Areas;
import dev.tenure.recorder.attach.LateRewriter;
import dev.tenure.recorder.control.DumpRequest;
import dev.tenure.recorder.control.Lease;
import dev.tenure.recorder.hotspot.Management;
import dev.tenure.recorder.hotspot.Threads;
import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.loader.SpareMetaspace;
import dev.tenure.recorder.output.FileClaim;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.output.RecordingFile;
import dev.tenure.recorder.ring.Ring;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One recording, from its start until it is stopped, the JVM exits or Tenure itself fails. */
final class Session {
  /** The longest that Tenure may hold up the JVM's exit, or a request to stop. */
  private static final long STOP_WAIT_MILLIS = 5000;

  /** The first burst of JFR's samples misses sites that the largest ones hide. */
  private static final int FIRST_BURSTS = 2;

  private static final int RING_CAPACITY = 8192;

  private static final String NO_COLLECTION =
      "the JVM ignored the request for a collection, as -XX:+DisableExplicitGC makes it";

  private final Vm vm;
  private final Path path;
  private final Outlets outlets;
  private final boolean collectsAtExit;
  private final Reserve reserve;
  private final Thread thread = Threads.daemon("recorder", this::record);
  private final Thread exitHook = Threads.daemon("exit", this::exit);

  /** What undoes each step of the start, last first. */
  private final Deque<AutoCloseable> undo = new ArrayDeque<>();

  private @Nullable Recorder recorder;
  private @Nullable Lease lease;
  private volatile boolean running = true;
  private volatile boolean exiting;
  private boolean stopped;

  private Session(Vm vm, Path path, Outlets outlets, boolean collectsAtExit) {
    this.collectsAtExit = collectsAtExit;
    this.outlets = outlets;
    this.vm = vm;
    this.path = path;
    reserve = new Reserve(vm.flags.get("G1HeapRegionSize"), SpareMetaspace.take(vm.flags));
  }

  /** {@code leased} is a file whose lock keeps the recording going. */
  static Session start(Vm vm, Options options, boolean attached, @Nullable Path leased)
      throws IOException, InterruptedException {
    Outlets outlets = new Outlets(options, vm.pid);
    FileClaim claim = FileClaim.open(Options.expand(options.file, vm.pid), vm.fileLock);
    Session session = new Session(vm, claim.path, outlets, options.gc);
    int state = TenureProbe.mute();
    try {
      session.open(claim, options, attached, leased);
      session.thread.start();
      return session;
    } catch (IOException | InterruptedException | RuntimeException | Error failure) {
      session.release();
      throw failure;
    } finally {
      TenureProbe.unmute(state);
    }
  }

  private void open(FileClaim claim, Options options, boolean attached, @Nullable Path leased)
      throws IOException, InterruptedException {
    RecordingFile file =
        new RecordingFile(claim, options.maxSizeBytes, this::inBackground, this::onFileFailure);
    undo.push(file);
    if (leased != null) {
      lease = new Lease(leased);
      undo.push(lease);
    }
    if (!attached) {
      reserve.releaseIfThisThreadRunsOut();
    }
    Runtime.getRuntime().addShutdownHook(exitHook);
    undo.push(this::removeExitHook);
    Areas areas = vm.areas(options.strings);
    undo.push(areas);
    if (Management.HAS_EXTENSIONS) {
      areas.watchClasses();
    }
    Jfr jfr = installProbes(options, attached);
    areas.watchErrors();

    // The clock starts here, so that no rate is diluted by the time that rewriting took.
    Header header = vm.header(attached, options.exact);
    List<RecordingVisitor> readers = new ArrayList<>();
    readers.add(file);
    outlets.open(readers);
    undo.push(outlets::close);
    Journal journal = new Journal(header, readers);

    Ring<Object> ring = new Ring<>(RING_CAPACITY);
    HeapWatch heap = vm.heap.watch(journal, attached, options.exact);
    undo.push(
        heap.subscribe(
            header.startEpochMillis,
            event -> {
              ring.offer(event);
              LockSupport.unpark(thread);
            }));
    recorder = new Recorder(vm, options, journal, ring, jfr, heap, areas);
    // At once, since the VM's total is being counted from here.
    TenureProbe.sendTo(recorder.sink);
    undo.push(recorder::close);
    String trouble = vm.heap.trouble();
    if (trouble != null) {
      Stderr.say("recording allocation but not lifetimes: " + trouble);
    }
  }

  /** Ends the session, unless it has metrics to go on for. */
  private void onFileFailure(IOException failure) {
    if (!outlets.servesMetrics()) {
      throw new UncheckedIOException(failure);
    }
    Stderr.say(
        "stopped recording to " + path + ", but the metrics go on: " + Stderr.causeOf(failure));
  }

  private void inBackground(Runnable work) {
    Runnable unseen =
        () -> {
          TenureProbe.mute();
          work.run();
          vm.meter.chargeAgentSince(0);
        };
    Threads.daemon("compact", unseen).start();
  }

  private Jfr installProbes(Options options, boolean attached) throws InterruptedException {
    TenureProbe.setAllLevels(0);
    TenureProbe.setAllArmed(true);
    undo.push(this::switchProbesOff);
    vm.rewriting.start();
    if (!attached) {
      vm.rewriting.rewrite(vm.rewriting.unprobedClasses());
      return new Jfr(vm.meter, null);
    }
    Jfr jfr =
        new Jfr(vm.meter, new LateRewriter(vm.instrumentation, vm.rewriting, options.includes));
    for (int i = 0; i < FIRST_BURSTS; i++) {
      jfr.take();
    }
    return jfr;
  }

  /**
   * They stay in the classes, compiled to nothing: taking them out would redefine running methods.
   */
  private void switchProbesOff() {
    if (!exiting) {
      vm.rewriting.stop();
      TenureProbe.setAllArmed(false);
    }
  }

  private void removeExitHook() {
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException shuttingDown) {
      exiting = true;
    }
  }

  Path file() {
    return path;
  }

  private void record() {
    TenureProbe.mute();
    try {
      if (recorder != null) {
        recorder.run(this::goesOn);
      }
    } catch (Exception | Error failure) {
      Stderr.say("stopped recording to " + path + ": " + Stderr.causeOf(failure));
    } finally {
      release();
    }
  }

  private boolean goesOn() {
    if (lease != null && lease.isOver()) {
      running = false;
    }
    return running;
  }

  private void release() {
    running = false;
    reserve.release();
    TenureProbe.sendTo(null);
    while (!undo.isEmpty()) {
      try {
        undo.pop().close();
      } catch (Exception | Error ignored) {
        // The other steps still have to be undone, and the cause has been reported.
      }
    }
  }

  /** Has the old generation examined. */
  void collect() {
    if (!tryToCollect()) {
      throw new UnsupportedOperationException(NO_COLLECTION);
    }
  }

  private boolean tryToCollect() {
    long before = vm.heap.collections();
    Objects.requireNonNull(recorder).ownCollections.expectOne();
    System.gc();
    return vm.heap.collections() != before;
  }

  void dump(DumpRequest request) throws IOException, InterruptedException {
    Objects.requireNonNull(recorder).markedDump.write(request);
  }

  /** Only the first call does the work, and any other waits for it. */
  synchronized void stop() throws InterruptedException {
    if (stopped) {
      return;
    }
    stopped = true;
    reserve.release();
    if (exiting && running && collectsAtExit && !tryToCollect()) {
      Stderr.say(NO_COLLECTION);
    }
    running = false;
    LockSupport.unpark(thread);
    thread.join(STOP_WAIT_MILLIS);
    outlets.report(path);
  }

  /** Returns whether the session is over. */
  boolean awaitIfEnding() throws InterruptedException {
    if (!running) {
      thread.join();
    }
    return !running;
  }

  /**
   * Both hooks come here. The ordinary one does not wait behind a slow one of the application's.
   */
  void exit() {
    exiting = true;
    Thread.interrupted();
    try {
      stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
