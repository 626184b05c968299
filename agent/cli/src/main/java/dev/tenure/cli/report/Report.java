package dev.tenure.cli.report;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import java.util.List;

/** A profile, and which of its sites to list. */
public record Report(Profile profile, List<Site> sites) {
  private static final int MAX_CALLERS = 10;

  public static Report of(Profile profile) {
    return new Report(profile, profile.sites());
  }

  List<Site.Caller> callers(Site site) {
    return site.callers().stream().limit(MAX_CALLERS).toList();
  }
}
