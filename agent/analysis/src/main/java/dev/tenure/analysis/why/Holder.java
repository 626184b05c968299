package dev.tenure.analysis.why;

import dev.tenure.analysis.Figure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects that one path leads to.
 *
 * @param threads those whose roots begin such a path
 * @param steps from the root's own object to the objects
 * @param bytes what they stand for if they are Tenure's samples; a dump's own sizes are not true
 */
public record Holder(
    Strength strength,
    Root root,
    List<String> threads,
    List<Step> steps,
    long objects,
    @Nullable Figure bytes) {
  /**
   * One object on the way.
   *
   * @param via how the step before holds it; empty for the first
   * @param repeats whether some paths go round this step again, as in a linked list or a tree
   */
  public record Step(String via, String type, boolean repeats) {}
}
