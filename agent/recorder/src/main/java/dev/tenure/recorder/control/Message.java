package dev.tenure.recorder.control;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/**
 * A request to the agent, or its reply. The command line makes both files and passes the request's
 * path as the agent's argument. The attach mechanism's own status cannot be trusted, so only a
 * reply counts as success.
 */
public final class Message {
  /** Starts the agent's argument, and is followed by the request's path. */
  public static final String ARGUMENT = "request=";

  /** In a request: {@link #START}, {@link #COLLECT} or {@link #STOP}. */
  public static final String COMMAND = "command";

  /** Starts a recording, or joins the one that is running. */
  public static final String START = "start";

  public static final String COLLECT = "collect";
  public static final String STOP = "stop";

  /** In a request to start: the agent's options. */
  public static final String OPTIONS = "options";

  /** In a request to start: record only while the sender holds a lock on the request's file. */
  public static final String LEASED = "leased";

  /** The recording's absolute path, as the JVM sees it. */
  public static final String FILE = "file";

  /** In a reply: a recording was running already. */
  public static final String JOINED = "joined";

  /** In a reply: why the request was not carried out. */
  public static final String ERROR = "error";

  private final Map<String, String> fields = new HashMap<>();

  public static Path replyTo(Path request) {
    return request.resolveSibling(request.getFileName() + ".reply");
  }

  public static Message read(Path file) throws IOException {
    Message message = new Message();
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      while (in.available() > 0) {
        message.fields.put(in.readUTF(), in.readUTF());
      }
    }
    return message;
  }

  /** The file must exist, so that it keeps the permissions that it was made with. */
  public void write(Path file) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE))) {
      for (Map.Entry<String, String> field : fields.entrySet()) {
        out.writeUTF(field.getKey());
        out.writeUTF(field.getValue());
      }
    }
  }

  public Message with(String name, Object value) {
    fields.put(name, value.toString());
    return this;
  }

  /** Empty if absent. */
  public String get(String name) {
    return fields.getOrDefault(name, "");
  }

  public boolean is(String name) {
    return Boolean.parseBoolean(get(name));
  }

  public boolean isEmpty() {
    return fields.isEmpty();
  }
}
