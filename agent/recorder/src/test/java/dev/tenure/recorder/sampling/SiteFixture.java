package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;

public final class SiteFixture {
  private SiteFixture() {}

  /** A site that was sampled so many times in one second, and retired when the recording began. */
  public static Site retired(int samples) {
    Site site = new Site(samples, new Frame("Main", "make", samples));
    for (int i = 0; i < samples; i++) {
      site.add(new Sample(site.number, 1, Object.class, 24, 1024), 0);
    }
    site.age(1, samples);
    site.retired = true;
    return site;
  }
}
