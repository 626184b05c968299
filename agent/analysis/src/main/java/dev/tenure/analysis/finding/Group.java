package dev.tenure.analysis.finding;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.format.Frame;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;

/**
 * Sites of one method that share a fate. An object's arrays, its strings and the map entry that
 * holds it are one problem, not four.
 */
record Group(List<Judgement> members) {
  /** The chosen sites by method, the largest first. So are the sites within each. */
  static List<Group> of(List<Judgement> all, Predicate<Judgement> chosen, Quantity size) {
    return all.stream()
        .filter(chosen)
        .sorted(Comparator.comparingDouble(member -> -member.site().sum(size)))
        .collect(groupingBy(member -> owner(member.site()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Group::new)
        .sorted(Comparator.comparingDouble(group -> -group.sum(size)))
        .toList();
  }

  /** The site's method. What a constructor allocates belongs with the object that it builds. */
  static String owner(Site site) {
    Frame owner =
        site.frames().stream()
            .dropWhile(frame -> !frame.equals(site.frame()))
            .filter(frame -> !frame.method.equals("<init>"))
            .findFirst()
            .filter(frame -> !frame.inJdk())
            .orElse(site.frame());
    return owner.className + "." + owner.method;
  }

  /**
   * A line also answers for the classes that it happened to load, which are no part of its cost.
   */
  Group withoutTrifles(Quantity size) {
    double least = sum(size) / 1000;
    return new Group(members.stream().filter(member -> member.site().sum(size) >= least).toList());
  }

  Judgement main() {
    return members.get(0);
  }

  List<Site> sites() {
    return members.stream().map(Judgement::site).toList();
  }

  double sum(Quantity quantity) {
    return members.stream().mapToDouble(member -> member.site().sum(quantity)).sum();
  }

  long samples(Quantity quantity) {
    return members.stream().mapToLong(member -> member.site().estimate(quantity).samples()).sum();
  }

  /** The sum of the sites' figures that are known. */
  Figure figure(Quantity quantity) {
    return members.stream()
        .map(member -> member.site().figure(quantity))
        .filter(Figure::isKnown)
        .reduce(Figure::plus)
        .orElseGet(() -> main().site().figure(quantity));
  }
}
