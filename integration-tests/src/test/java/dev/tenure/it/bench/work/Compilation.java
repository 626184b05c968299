package dev.tenure.it.bench.work;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles a class with Janino, as query engines do, and loads nothing. */
final class Compilation implements Operation {
  private static final String METHOD =
      """
      public long sumN(java.util.List rows, int from) {
        long total = N;
        StringBuilder seen = new StringBuilder("N");
        for (int i = from; i < rows.size(); i++) {
          Object row = rows.get(i);
          if (row instanceof Number) {
            total += ((Number) row).longValue() * (i % 3 == 0 ? N : -1);
          } else {
            try { total ^= Long.parseLong(row.toString()); }
            catch (NumberFormatException e) { seen.append(i).append(e.getMessage()); }
          }
        }
        return total + seen.length();
      }
      """;

  private final String source =
      IntStream.range(0, 6)
          .mapToObj(number -> METHOD.replaceAll("(?<=sum|\\W)N\\b", Integer.toString(number)))
          .collect(Collectors.joining("", "public class Sums {", "}"));

  @Override
  public long run() throws CompileException {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.cook(source);
    return compiler.getClassFiles()[0].toByteArray().length;
  }
}
