package dev.tenure.analysis.compare;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.History;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.compare.Change.Flow;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Judgement;
import dev.tenure.format.Counter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** One side of a comparison: a profile's rates, under names that outlast an edit. */
final class Rates {
  /** No line, and none of the numbers that the compiler and the VM give out in order. */
  record SiteName(String frame, String type) {
    private static final Pattern SERIAL =
        Pattern.compile("(?<=\\$|\\$Lambda|\\$Proxy)\\$?\\d+(?=[.$/\\[]|$)|/0x\\p{XDigit}+");

    static SiteName of(Site site) {
      return new SiteName(
          SERIAL.matcher(site.method()).replaceAll(""), SERIAL.matcher(site.type()).replaceAll(""));
    }
  }

  private final Diagnosis diagnosis;
  private final Totals totals;
  private final Map<SiteName, List<Judgement>> sites = new LinkedHashMap<>();

  Rates(Diagnosis diagnosis) {
    this.diagnosis = diagnosis;
    this.totals = diagnosis.profile().totals();
    for (Judgement each : diagnosis.judgements()) {
      sites.computeIfAbsent(SiteName.of(each.site()), unused -> new ArrayList<>()).add(each);
    }
  }

  Set<SiteName> keys() {
    return sites.keySet();
  }

  /** Whether this side has the other's leak too, or has not ruled it out. */
  boolean mayHave(Finding leak) {
    // A leak of loaders is found by counting them, so on either side it may have no site.
    boolean unplaced =
        diagnosis.findings().stream()
            .filter(own -> own.kind() == leak.kind())
            .anyMatch(own -> own.sites().isEmpty() || leak.sites().isEmpty());
    return unplaced
        || leak.sites().stream()
            .limit(1)
            .flatMap(site -> at(SiteName.of(site)).stream())
            .anyMatch(Judgement::mayLeak);
  }

  List<Judgement> at(SiteName key) {
    return sites.getOrDefault(key, List.of());
  }

  Figure total(Flow flow, Rates other) {
    Figure bytes = flow == Flow.PROMOTED ? promotedByThisRun() : totals.allocatedBytes();
    return rate(flow, bytes, diagnosis.judgements(), other);
  }

  Figure of(SiteName key, Flow flow, Rates other) {
    String hidden = totals.gaps().hide(quantity(flow));
    Figure none = hidden != null ? Figure.unknown(hidden) : Figure.of(0, 0);
    Figure bytes =
        at(key).stream().map(each -> bytes(each.site(), flow)).reduce(none, Figure::plus);
    return rate(flow, bytes, at(key), other);
  }

  /** What start-up leaves to be promoted differs by megabytes from one run to the next. */
  private Figure promotedByThisRun() {
    return totals.promotedBytes().plus(Figure.of((double) -totals.get(Counter.INHERITED_BYTES), 0));
  }

  /** A retired site was seen to promote nothing, and would have been re-armed had it begun. */
  private static Figure bytes(Site site, Flow flow) {
    Figure figure = site.figure(quantity(flow));
    return figure.isKnown() || site.metCollectionBytes() == 0 ? figure : Figure.of(0, 0);
  }

  /** The margin also covers what differs between two runs of the very same program. */
  private Figure rate(Flow flow, Figure bytes, List<Judgement> judgements, Rates other) {
    // Promotion comes in lumps, and a recording may end just before one or just after.
    double lump =
        flow == Flow.PROMOTED
            ? bytes.value() / Math.max(4, totals.get(Counter.YOUNG_COLLECTIONS))
            : 0;
    // What happens only once weighs more in the shorter recording.
    double once =
        judgements.stream().mapToDouble(each -> once(each, flow)).sum()
            * Math.max(0, 1 - totals.seconds() / other.totals.seconds());
    double margin = Math.hypot(bytes.margin(), lump) + once;
    return new Figure(bytes.value(), margin, bytes.unknownBecause()).over(totals.seconds());
  }

  /** Start-up, or else the objects still on their way to old when the recording ends. */
  private double once(Judgement judgement, Flow flow) {
    Site site = judgement.site();
    if (judgement.isOneOff()) {
      return site.sum(quantity(flow));
    }
    History.Point last = site.history().at(totals.endMillis());
    double onTheWay = last.heldBytes() - last.oldBytes() + site.sum(Quantity.MOVED_BY_FULL_BYTES);
    return flow == Flow.PROMOTED ? Math.min(onTheWay, site.sum(quantity(flow))) : 0;
  }

  private static Quantity quantity(Flow flow) {
    return flow == Flow.PROMOTED ? Quantity.PROMOTED_BYTES : Quantity.ALLOCATED_BYTES;
  }
}
