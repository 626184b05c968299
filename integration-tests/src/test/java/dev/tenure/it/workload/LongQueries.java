package dev.tenure.it.workload;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;

/** Reads and rewrites an H2 table of fixed size for SECONDS, then has old examined. */
public final class LongQueries {
  private LongQueries() {}

  public static void main(String[] args) throws SQLException {
    long end = System.nanoTime() + Long.parseLong(args[0]) * 1_000_000_000;
    Random random = new Random(1);
    try (Connection database = DriverManager.getConnection("jdbc:h2:mem:");
        Statement sql = database.createStatement()) {
      sql.execute(
          "CREATE TABLE stock(id INT PRIMARY KEY, name VARCHAR, units INT)"
              + " AS SELECT x, 'item' || MOD(x, 50), 0 FROM SYSTEM_RANGE(1, 20000)");
      while (System.nanoTime() < end) {
        int id = random.nextInt(20_000);
        sql.execute("UPDATE stock SET units = units + 1 WHERE id = " + id);
        sql.execute(
            "SELECT name, SUM(units) FROM stock WHERE id BETWEEN %d AND %d GROUP BY name"
                .formatted(id, id + 200));
      }
      System.gc();
    }
  }
}
