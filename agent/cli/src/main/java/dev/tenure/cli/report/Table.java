package dev.tenure.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Columns of text, each as wide as its widest cell. */
public final class Table {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** One letter for each column: {@code l} aligns it left, {@code r} right. */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  public Table row(String... cells) {
    return row(Stream.of(cells));
  }

  Table row(Stream<String> cells) {
    rows.add(cells.map(Terminal::printable).toList());
    return this;
  }

  @Override
  public String toString() {
    int[] widths = new int[alignment.length()];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.append(alignment.charAt(i) == 'l' ? row.get(i) + padding : padding + row.get(i));
        line.append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
