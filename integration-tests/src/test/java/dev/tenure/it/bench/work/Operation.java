package dev.tenure.it.bench.work;

/** One unit of work, of about a millisecond. Every call does the same work on the same data. */
interface Operation {
  /** Returns a checksum, so that the JIT cannot drop the work and contenders can be compared. */
  long run() throws Exception;
}
