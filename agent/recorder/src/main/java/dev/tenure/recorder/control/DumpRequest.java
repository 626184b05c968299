package dev.tenure.recorder.control;

import java.util.Base64;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** Asks for a heap dump in which the followed objects of some stacks are marked. */
public final class DumpRequest {
  public static final String COMMAND = "dump";

  private static final String SUBJECT = "subject";
  private static final String STACKS = "stacks";

  /** As the JVM sees it. */
  public final String file;

  /** The ids of the stacks of each finding or site, by its name and in order. */
  public final Map<String, BitSet> subjects;

  public DumpRequest(String file, Map<String, BitSet> subjects) {
    this.file = file;
    this.subjects = subjects;
  }

  public static DumpRequest of(Message message) {
    Map<String, BitSet> subjects = new LinkedHashMap<>();
    for (int i = 0; !message.get(SUBJECT + i).isEmpty(); i++) {
      subjects.put(
          message.get(SUBJECT + i),
          BitSet.valueOf(Base64.getDecoder().decode(message.get(STACKS + i))));
    }
    return new DumpRequest(message.get(Message.FILE), subjects);
  }

  public Message toMessage() {
    Message message = new Message().with(Message.COMMAND, COMMAND).with(Message.FILE, file);
    int i = 0;
    for (Map.Entry<String, BitSet> subject : subjects.entrySet()) {
      message.with(SUBJECT + i, subject.getKey());
      message.with(
          STACKS + i++, Base64.getEncoder().encodeToString(subject.getValue().toByteArray()));
    }
    return message;
  }
}
