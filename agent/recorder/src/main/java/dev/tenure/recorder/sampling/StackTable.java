package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;
import dev.tenure.format.Note;
import dev.tenure.format.Stack;
import dev.tenure.recorder.output.Journal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Numbers each distinct stack and records it once. It keeps only their 64-bit hashes. */
public final class StackTable {
  static final int MAX_DEPTH = 64;

  /** Past this many, a new stack is cut after the frame that names its site. */
  static final int MAX_WHOLE = 16_000;

  /** Past this many, all new stacks count as one. */
  static final int MAX_STACKS = 32_000;

  private final Journal journal;

  // Open addressing. A hash is never zero, which marks a free slot.
  private long[] hashes = new long[1024];
  private int[] ids = new int[1024];
  private int size;
  private boolean noted;

  public StackTable(Journal journal) {
    this.journal = journal;
  }

  /** {@code truncated} says that the stack went on beyond these frames. */
  public int idOf(String type, List<Frame> frames, boolean truncated) {
    int id = find(type, frames, truncated, MAX_WHOLE);
    if (id < 0) {
      noteLimit();
      id = find(type, frames.subList(0, depthOfSite(frames)), true, MAX_STACKS);
    }
    return id >= 0 ? id : find("(other types)", Collections.emptyList(), true, Integer.MAX_VALUE);
  }

  private void noteLimit() {
    if (!noted) {
      noted = true;
      journal.note(
          Note.Kind.LIMIT,
          "",
          "stacks after the first " + MAX_WHOLE + " have their site but not its callers");
    }
  }

  private static int depthOfSite(List<Frame> frames) {
    for (int i = 0; i < frames.size(); i++) {
      if (!frames.get(i).inJdk()) {
        return i + 1;
      }
    }
    return Math.min(1, frames.size());
  }

  private int find(String type, List<Frame> frames, boolean truncated, int limit) {
    long hash = hash(truncated ? 1 : 2, type);
    for (Frame frame : frames) {
      hash = hash(hash(hash + frame.line, frame.className), frame.method);
    }
    hash |= 1;
    int slot = slotOf(hash);
    if (hashes[slot] == hash) {
      return ids[slot];
    } else if (size >= limit) {
      return -1;
    }
    hashes[slot] = hash;
    ids[slot] = size;
    journal.stack(new Stack(size, type, new ArrayList<>(frames), truncated));
    if (++size > hashes.length / 2) {
      grow();
    }
    return size - 1;
  }

  /** String.hashCode would not do: short names, as obfuscators make them, collide in it. */
  private static long hash(long seed, String text) {
    long hash = seed;
    for (int i = 0; i < text.length(); i++) {
      hash = hash * 0x100000001B3L + text.charAt(i);
    }
    return (hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L;
  }

  private int slotOf(long hash) {
    int mask = hashes.length - 1;
    int slot = (int) (hash >>> 40) & mask;
    while (hashes[slot] != 0 && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldHashes = hashes;
    int[] oldIds = ids;
    hashes = new long[2 * oldHashes.length];
    ids = new int[hashes.length];
    for (int i = 0; i < oldHashes.length; i++) {
      if (oldHashes[i] != 0) {
        int slot = slotOf(oldHashes[i]);
        hashes[slot] = oldHashes[i];
        ids[slot] = oldIds[i];
      }
    }
  }
}
