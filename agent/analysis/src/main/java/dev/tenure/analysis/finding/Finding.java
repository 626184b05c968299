package dev.tenure.analysis.finding;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import java.util.List;

/**
 * Something worth fixing.
 *
 * @param sites the main site first; none if the finding is about the whole JVM
 * @param bytes the size of the problem: what leaked, was promoted, or was copied
 * @param next what to do about it
 */
public record Finding(Kind kind, List<Site> sites, Figure bytes, String evidence, String next) {
  /** The kinds of finding. */
  public enum Kind {
    OUT_OF_MEMORY("RAN OUT"),
    LEAK("LEAK"),
    CLASS_LOADER_LEAK("LEAK"),
    PREMATURE_PROMOTION("PREMATURE"),
    DIES_AFTER_PROMOTION("FILLS OLD"),
    LARGE_OBJECT("LARGE"),
    SURVIVOR_COPYING("COPIED"),
    FINALIZER("FINALIZER"),
    EXPLICIT_GC("SYSTEM.GC");

    public final String label;

    Kind(String label) {
      this.label = label;
    }

    public boolean isLeak() {
      return this == LEAK || this == CLASS_LOADER_LEAK;
    }

    /** Whether it takes collections, and the following of objects, to find this. */
    public boolean isAboutSurvival() {
      return this == PREMATURE_PROMOTION
          || this == DIES_AFTER_PROMOTION
          || this == SURVIVOR_COPYING;
    }

    @Override
    public String toString() {
      return Units.word(this);
    }
  }

  /** On one line, with its kind and its site. */
  public String sentence() {
    return kind + (sites.isEmpty() ? "" : " at " + Summary.subject(sites)) + ": " + evidence;
  }

  public String message() {
    return evidence + " Next: " + next;
  }
}
