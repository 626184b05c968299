package dev.tenure.analysis.area;

import dev.tenure.format.LoaderGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The groups of class loaders, each before its children, and the child with most classes first. */
public record LoaderTree(List<Node> nodes) {
  /** The boot loader has depth 0. */
  public record Node(int depth, LoaderGroup group) {}

  static LoaderTree of(List<LoaderGroup> groups) {
    List<Node> nodes = new ArrayList<>();
    addChildren(groups, LoaderGroup.NO_PARENT, 0, nodes);
    return new LoaderTree(List.copyOf(nodes));
  }

  private static void addChildren(
      List<LoaderGroup> groups, int parent, int depth, List<Node> nodes) {
    IntStream.range(0, groups.size())
        .filter(place -> groups.get(place).parent == parent)
        .boxed()
        .sorted(Comparator.comparingLong(place -> -groups.get(place).classes))
        .forEach(
            place -> {
              nodes.add(new Node(depth, groups.get(place)));
              addChildren(groups, place, depth + 1, nodes);
            });
  }

  public long loaders() {
    return nodes.stream().mapToLong(node -> node.group().loaders).sum();
  }
}
