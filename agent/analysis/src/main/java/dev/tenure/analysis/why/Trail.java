package dev.tenure.analysis.why;

import dev.tenure.analysis.why.Holder.Step;
import dev.tenure.analysis.why.Link.Start;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path as it is shown, by its last step. All objects with the same one share an instance. */
final class Trail {
  final @Nullable Trail before;
  final Start start;
  final String via;
  final Link link;
  final Strength strength;

  /** Whether this is a part of the collection or the thread before it, such as a table or node. */
  final boolean inside;

  boolean repeats;

  Trail(Start start, Link link) {
    this(null, start, "", link, link.strength(), false);
  }

  Trail(Trail before, String via, Link link, Strength strength, boolean inside) {
    this(before, before.start, via, link, strength, inside);
  }

  private Trail(
      @Nullable Trail before,
      Start start,
      String via,
      Link link,
      Strength strength,
      boolean inside) {
    this.before = before;
    this.start = start;
    this.via = via;
    this.link = link;
    this.strength = strength;
    this.inside = inside;
  }

  /** The last step that is shown when the path goes on. */
  Trail outside() {
    return inside && before != null ? before : this;
  }

  List<Step> steps() {
    Deque<Step> steps = new ArrayDeque<>();
    for (Trail each = this; each != null; each = each.before) {
      steps.push(new Step(each.via, each.link.type(), each.repeats));
    }
    return List.copyOf(steps);
  }
}
