package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Frame;
import dev.tenure.format.Note;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know to trust a profile, as sentences. */
public final class Caveats {
  private static final int MAX_LIMITS = 3;

  private final Profile profile;
  private final List<String> sentences = new ArrayList<>();

  private Caveats(Profile profile) {
    this.profile = profile;
  }

  public static List<String> of(Profile profile) {
    Caveats caveats = new Caveats(profile);
    caveats.addGaps();
    caveats.addSkipped();
    caveats.addNotes();
    return List.copyOf(caveats.sentences);
  }

  /** Sets the samples beside the VM's totals. */
  public static String coverage(Profile profile) {
    Coverage allocation = profile.allocationCoverage();
    Double allocated = allocation.share();
    Coverage promotion = profile.promotionCoverage();
    Double promoted = promotion.share();
    if (allocated == null) {
      return "The VM gave no total to set the samples beside.";
    }
    // A share of next to nothing would alarm for no reason.
    boolean slight = promoted != null && promoted < 0.7 && promotion.gapIsSlight();
    StringBuilder text = new StringBuilder("Samples explain ");
    if (promoted != null && !slight) {
      text.append(Units.percent(promoted)).append(" of the promotion and ");
    }
    text.append(Units.percent(allocated)).append(" of the allocation that the VM measured.");
    long inherited = profile.totals().get(Counter.INHERITED_BYTES);
    if (promoted != null && !slight && inherited > 0.02 * promotion.vmBytes()) {
      text.append(
          " That leaves out " + Units.bytes((double) inherited) + " made before the recording.");
    }
    if (allocated < 0.9) {
      text.append(" No site is known for " + Units.bytes(allocation.unattributedBytes()) + ".");
    }
    if (slight) {
      text.append(
          " Of its promotion, %s has no site, as with Tenure's own objects and those made before it."
              .formatted(Units.bytes(promotion.unattributedBytes())));
    } else if (promoted != null && promoted < 0.95 && profile.header().collector.equals("G1")) {
      text.append(" G1's promotion includes space that it wastes, often about 10%.");
    }
    return text.toString();
  }

  /** What to do about promotion that has no site. Empty if nothing is known to help. */
  public static String remedyForUnknownSites(Profile profile) {
    return profile.header().attached
        ? "An attach leaves some classes unprobed. Next: give attach --include PACKAGE or, for a"
            + " class whose loop is running, restart under `tenure run`."
        : "";
  }

  private void addGaps() {
    if (!profile.complete()) {
      sentences.add(
          "The recording has no end: it was still going on, or was cut off. This report goes"
              + " up to its last whole record.");
    }
    if (profile.header().attached) {
      sentences.add("Recording began in a running JVM: objects made before then have no site.");
    }
    addCount(
        Counter.MISSED_COLLECTIONS,
        "collection",
        "%s sent no notification, so the VM's promotion is a lower bound.");
    addCount(
        Counter.INEXACT_COLLECTIONS,
        "young collection",
        "%s also freed old space, so the VM's promotion is a lower bound.");
    addCount(
        Counter.LATE_CYCLES,
        "cycle",
        "In %s a thread was already waiting for memory. The VM does not count that wait as a pause.");
    addCount(
        Counter.LOST_SAMPLES,
        "sample",
        "The recorder fell behind and lost %s, standing for "
            + Units.bytes((double) profile.totals().get(Counter.LOST_BYTES))
            + ".");
  }

  private void addCount(Counter counter, String noun, String sentence) {
    long count = profile.totals().get(counter);
    if (count > 0) {
      sentences.add(sentence.formatted(Units.count(count, noun, noun + "s")));
    }
  }

  private void addSkipped() {
    long classes = profile.totals().get(Counter.CLASSES_SKIPPED);
    long sites = profile.totals().get(Counter.SITES_SKIPPED);
    if (classes + sites > 0) {
      sentences.add(
          "Rewrote %s and skipped %s. Within those rewritten, skipped %s."
              .formatted(
                  Units.count(profile.totals().get(Counter.CLASSES_REWRITTEN), "class", "classes"),
                  classes == 0 ? "none" : Units.number((double) classes),
                  Units.count(sites, "site", "sites")));
    }
  }

  private void addNotes() {
    for (Note.Kind kind : Note.Kind.values()) {
      List<String> texts =
          profile.notes().stream()
              .filter(note -> note.kind == kind && !isAboutTheJdk(note))
              .map(Caveats::sentence)
              .distinct()
              .toList();
      // A limit is rare and bears on the figures. The others come by the dozen.
      int named = kind == Note.Kind.LIMIT ? MAX_LIMITS : 1;
      texts.stream().limit(named).forEach(sentences::add);
      if (texts.size() > named) {
        String more =
            " The notes in -o json have %s more like it."
                .formatted(Units.number(texts.size() - named));
        sentences.add(sentences.remove(sentences.size() - 1) + more);
      }
    }
  }

  /** Nobody can act on these, and every recording has some. The JSON keeps them. */
  private static boolean isAboutTheJdk(Note note) {
    return Frame.isJdkClass(note.subject);
  }

  private static String sentence(Note note) {
    String opening =
        switch (note.kind) {
          case NO_AGES -> "No ages";
          case NO_GENERATIONS -> "No figures by generation";
          case NO_PROMOTION -> "No promotion";
          case NO_YOUNG_SURVIVAL -> "No young survival";
          case NO_JFR -> "No JFR";
          case NO_TOTAL -> "No count of allocation from the VM";
          case SKIPPED -> "Not probed";
          case RETIRED -> "Retired at " + Units.time((double) note.millis);
          case REARMED -> "Re-armed at " + Units.time((double) note.millis);
          case LIMIT -> "Limit reached";
        };
    String subject = note.subject.isEmpty() ? "" : note.subject + ", ";
    return opening + ": " + subject + note.text + (note.text.endsWith(".") ? "" : ".");
  }
}
