package dev.tenure.it.bench.work;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Updates and groups rows of an H2 database in memory. */
final class SqlQueries implements Operation {
  private static final int ROWS = 20_000;

  private final PreparedStatement update;
  private final PreparedStatement query;

  SqlQueries() throws SQLException {
    Connection connection = DriverManager.getConnection("jdbc:h2:mem:");
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          """
          CREATE TABLE orders(id INT PRIMARY KEY, customer VARCHAR, cents BIGINT, views BIGINT)
          AS SELECT x, 'customer' || MOD(x * 31, 40), MOD(x * 7919, 100000), 0
          FROM SYSTEM_RANGE(0, %s)
          """
              .formatted(String.valueOf(ROWS)));
    }
    update = connection.prepareStatement("UPDATE orders SET views = views + 1 WHERE id = ?");
    query =
        connection.prepareStatement(
            """
            SELECT customer, SUM(cents) total FROM orders WHERE id BETWEEN ?1 AND ?1 + 200
            GROUP BY customer ORDER BY total DESC LIMIT 10
            """);
  }

  @Override
  public long run() throws SQLException {
    long sum = 0;
    for (int id = 0; id < ROWS; id += ROWS / 10) {
      update.setInt(1, id);
      sum += update.executeUpdate();
      query.setInt(1, id);
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          sum += rows.getString(1).length() + rows.getLong(2);
        }
      }
    }
    return sum;
  }
}
