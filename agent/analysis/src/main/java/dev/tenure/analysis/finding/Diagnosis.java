package dev.tenure.analysis.finding;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** All that can be concluded from a profile. */
public final class Diagnosis {
  private final Profile profile;
  private final Map<Site, Judgement> judgements = new LinkedHashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<Remark> doubts;

  public Diagnosis(Profile profile) {
    this.profile = profile;
    List<Judgement> all = new Judge(profile).judgeAll();
    all.forEach(judgement -> judgements.put(judgement.site(), judgement));
    Costs costs = new Costs(profile);
    Promotions promotions = new Promotions(profile);
    List<Group> undecided = new ArrayList<>();
    findings.addAll(new Exhaustions(profile).find(all));
    findings.addAll(new LoaderLeaks(profile).with(Leaks.find(all)));
    for (Group group : promotions.major(all.stream().filter(j -> !costs.isLarge(j)).toList())) {
      promotions.finding(group).ifPresentOrElse(findings::add, () -> undecided.add(group));
    }
    findings.addAll(costs.largeObjects(all));
    findings.addAll(costs.copying(all));
    findings.addAll(new Finalizers(profile).find(all));
    findings.addAll(costs.explicitCollections());
    doubts = new Doubts(profile, promotions).of(undecided, unexplained());
  }

  public Profile profile() {
    return profile;
  }

  public Judgement of(Site site) {
    return Objects.requireNonNull(judgements.get(site));
  }

  /** In the order of the profile's sites. */
  public List<Judgement> judgements() {
    return List.copyOf(judgements.values());
  }

  /** An outage first, and the leaks that end in one. Then what costs the collector most. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  /** What may be a problem, but cannot be concluded from this recording. */
  public List<Remark> doubts() {
    return doubts;
  }

  /** Why this recording could not have shown a leak. Empty if it could. */
  public List<String> whyLeaksAreUnknown() {
    return Doubts.aboutLeaks(profile, unexplained());
  }

  public boolean isLongEnoughForLeaks() {
    return Doubts.isLongEnoughForLeaks(profile);
  }

  /** Names the methods that pile objects up, proven leaks or not, among the sites chosen. */
  public List<String> rises(Predicate<Judgement> chosen) {
    return Doubts.rises(judgements().stream().filter(chosen).toList()).stream()
        .map(Doubts::named)
        .toList();
  }

  /** What looks like a problem in other tools, and is none. */
  public List<Remark> reassurances() {
    return Reassurances.of(profile, unexplained());
  }

  /** The sites of methods that no finding names. */
  private List<Judgement> unexplained() {
    List<String> named =
        findings.stream().flatMap(f -> f.sites().stream()).map(Group::owner).distinct().toList();
    return judgements.values().stream()
        .filter(judgement -> !named.contains(Group.owner(judgement.site())))
        .toList();
  }
}
