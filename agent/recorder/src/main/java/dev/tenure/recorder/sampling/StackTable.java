package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;
import dev.tenure.format.HashIndex;
import dev.tenure.format.Note;
import dev.tenure.format.Stack;
import dev.tenure.recorder.output.Journal;
import java.util.Collections;
import java.util.List;

/** Numbers each distinct stack and records it once. */
public final class StackTable {
  static final int MAX_DEPTH = 64;

  /** Past this many, a new stack is cut after the frame that names its site. */
  static final int MAX_WHOLE = 16_000;

  /** Past this many, all new stacks count as one. */
  static final int MAX_STACKS = 32_000;

  private final Journal journal;

  private final HashIndex index = new HashIndex();
  private boolean noted;

  public StackTable(Journal journal) {
    this.journal = journal;
  }

  /** {@code truncated} says that the stack went on beyond these frames. */
  public int idOf(String type, List<Frame> frames, boolean truncated) {
    if (frames.size() > MAX_DEPTH) {
      return idOf(type, frames.subList(0, MAX_DEPTH), true);
    }
    int id = find(type, frames, truncated, MAX_WHOLE);
    if (id < 0) {
      noteLimit();
      id =
          find(
              type,
              frames.subList(0, Math.min(frames.size(), Frame.siteIn(frames) + 1)),
              true,
              MAX_STACKS);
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

  private int find(String type, List<Frame> frames, boolean truncated, int limit) {
    long hash = HashIndex.hash(truncated ? 1 : 2, type);
    for (Frame frame : frames) {
      hash = HashIndex.hash(hash, frame.wideHash());
    }
    int id = index.find(hash);
    if (id == HashIndex.ABSENT && index.size() < limit) {
      journal.stack(new Stack(index.nextId(), type, frames, truncated));
      id = index.add(hash);
    }
    return id;
  }
}
