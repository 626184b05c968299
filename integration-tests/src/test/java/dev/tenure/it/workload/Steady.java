package dev.tenure.it.workload;

import static java.nio.charset.StandardCharsets.UTF_16;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.ByteBuffersDirectory;

/**
 * Does the same work in each tick of SECONDS, however busy the machine. Old is collected after
 * set-up, and again at the end.
 */
public final class Steady {
  private interface Tick {
    void run(int number) throws IOException, SQLException;
  }

  /** Printed if the machine let the work keep its pace, to within a second. */
  public static final String ON_TIME = "on time";

  private static final Random RANDOM = new Random(1);

  /** Keeps all that the work holds alive through the last collection. */
  static Tick work;

  static Object result;
  static final Map<Integer, JsonNode> CACHE = new LinkedHashMap<>();

  private Steady() {}

  public static void main(String[] args) throws Exception {
    work =
        switch (args[0]) {
          case "SESSIONS" -> sessions();
          case "H2" -> database();
          case "JACKSON" -> parsedDocuments();
          case "LUCENE" -> index();
          default -> throw new IllegalArgumentException(args[0]);
        };
    System.gc();
    int seconds = Integer.parseInt(args[1]);
    long dueNanos = System.nanoTime() + (seconds + 1) * 1_000_000_000L;
    Ticks.bare(
        seconds,
        number -> {
          try {
            work.run(number);
          } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
          }
        });
    System.out.println(System.nanoTime() < dueNanos ? ON_TIME : "late");
    System.gc();
  }

  /** Each new session ends one at random, so lifetimes are exponential, with a mean of 0.5 s. */
  private static Tick sessions() {
    byte[][] sessions = new byte[20_000][];
    return number -> {
      for (int i = 0; i < 400; i++) {
        sessions[RANDOM.nextInt(sessions.length)] = new byte[400];
        result = new byte[2000];
      }
    };
  }

  /** A row of some kilobytes lives until it is next updated, which takes 2.5 s on average. */
  private static Tick database() throws SQLException {
    Connection connection = DriverManager.getConnection("jdbc:h2:mem:");
    Statement sql = connection.createStatement();
    sql.execute(
        "CREATE TABLE carts(id INT PRIMARY KEY, content VARCHAR) AS SELECT x, '' FROM SYSTEM_RANGE(0, 1999)");
    PreparedStatement update =
        connection.prepareStatement("UPDATE carts SET content = REPEAT(?, 700) WHERE id = ?");
    PreparedStatement select =
        connection.prepareStatement("SELECT content FROM carts WHERE id = ?");
    return number -> {
      for (int i = 0; i < 8; i++) {
        update.setString(1, Integer.toString(100_000 + 8 * number + i));
        update.setInt(2, RANDOM.nextInt(2000));
        update.executeUpdate();
        select.setInt(1, RANDOM.nextInt(2000));
        try (ResultSet row = select.executeQuery()) {
          result = row.next() ? ("<p>" + row.getString(1) + "</p>").getBytes(UTF_16) : "";
        }
      }
    };
  }

  /** Keeps one parsed document in four, in a cache that turns over in a second. */
  private static Tick parsedDocuments() {
    ObjectMapper mapper = new ObjectMapper();
    String json =
        IntStream.range(0, 20)
            .mapToObj(i -> "{\"id\":%d,\"name\":\"%s\",\"tags\":[1,2,3]}".formatted(i, words(3)))
            .collect(Collectors.joining(",", "[", "]"));
    return number -> {
      for (int i = 0; i < 24; i++) {
        result = mapper.readTree(json);
        if (i % 4 == 0) {
          CACHE.put(number * 24 + i, (JsonNode) result);
          CACHE.remove((number - 100) * 24 + i);
        }
      }
    };
  }

  /** The writer's buffers fill for a while and are then dropped, so survival comes in waves. */
  private static Tick index() throws IOException {
    IndexWriter writer =
        new IndexWriter(
            new ByteBuffersDirectory(),
            new IndexWriterConfig()
                .setRAMBufferSizeMB(4)
                .setMergeScheduler(new SerialMergeScheduler()));
    return number -> {
      for (int i = 0; i < 5; i++) {
        String id = Integer.toString(RANDOM.nextInt(3000));
        Document document = new Document();
        document.add(new TextField("id", id, Field.Store.NO));
        document.add(new TextField("text", words(100), Field.Store.NO));
        writer.updateDocument(new Term("id", id), document);
      }
    };
  }

  private static String words(int count) {
    return RANDOM
        .ints(count, 0, 100_000)
        .mapToObj(word -> "w" + word)
        .collect(Collectors.joining(" "));
  }
}
