package dev.tenure.it.attach;

import dev.tenure.it.harness.Fork;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** A client of a forked DatabaseServer that adds, sums and deletes rows, and checks each answer. */
public final class DatabaseLoad implements AutoCloseable {
  private static final int BATCH = 100;
  private static final int KEPT_BATCHES = 1500;
  private static final long MAX_NANOS = 900_000_000_000L;

  private final AtomicLong requests = new AtomicLong();
  private final CompletableFuture<Void> client;
  private volatile boolean running = true;

  public DatabaseLoad(Fork server) {
    String url = "jdbc:h2:tcp://127.0.0.1:" + server.awaitLine("port ").substring(5) + "/mem:shop";
    client = CompletableFuture.runAsync(() -> run(url), work -> new Thread(work).start());
  }

  /** Throws if one has failed. */
  public long requests() {
    client.getNow(null);
    return requests.get();
  }

  public boolean isInSteadyState() {
    return requests() > 2 * KEPT_BATCHES;
  }

  private void run(String url) {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute("create table orders(id bigint primary key, total bigint, note varchar)");
      PreparedStatement add =
          connection.prepareStatement(
              "insert into orders select x, 3 * x, repeat('n', 100) || x from system_range(?, ?)");
      PreparedStatement sum =
          connection.prepareStatement("select sum(total) from orders where id between ? and ?");
      PreparedStatement drop =
          connection.prepareStatement("delete from orders where id between ? and ?");
      for (long first = 0, start = System.nanoTime();
          running && System.nanoTime() - start < MAX_NANOS;
          first += BATCH) {
        over(add, first).execute();
        over(drop, first - KEPT_BATCHES * BATCH).execute();
        try (ResultSet answer = over(sum, first).executeQuery()) {
          if (!answer.next()
              || answer.getLong(1) != 3 * (BATCH * first + BATCH * (BATCH - 1) / 2)) {
            throw new AssertionError("wrong sum from row " + first);
          }
        }
        requests.incrementAndGet();
      }
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private static PreparedStatement over(PreparedStatement statement, long first)
      throws SQLException {
    statement.setLong(1, first);
    statement.setLong(2, first + BATCH - 1);
    return statement;
  }

  @Override
  public void close() {
    running = false;
    client.join();
  }
}
