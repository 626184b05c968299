package dev.tenure.it.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;

/** A Markdown table with a column for each contender. */
final class Table {
  private final List<Contender> columns;
  private final StringBuilder text = new StringBuilder();

  Table(String title, List<Contender> columns) {
    this.columns = columns;
    row(title, contender -> contender.title);
    text.append("|---|").append("--:|".repeat(columns.size())).append('\n');
  }

  void row(String title, Function<Contender, Object> cell) {
    text.append(
        columns.stream()
            .map(cell)
            .map(String::valueOf)
            .collect(joining(" | ", "| " + title + " | ", " |\n")));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
