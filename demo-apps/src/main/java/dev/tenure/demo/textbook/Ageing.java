package dev.tenure.demo.textbook;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps one array, of as many KB as the argument says, through one young collection after another.
 *
 * <p>Watch the age in its header. It is old once a young collection no longer moves it.
 */
public final class Ageing {
  private static final int SETTLE_MILLIS = 200;
  private static final int MAX_AGE = 15;
  private static final int HALF_OF_SURVIVOR_KB = 512;

  private Ageing() {}

  public static void main(String[] args) throws ReflectiveOperationException, InterruptedException {
    int kilobytes = Integer.parseInt(args[0]);
    long threshold = Spaces.flag("MaxTenuringThreshold");
    // What the first look and the first collection load must not share survivor space with the
    // array.
    Lens trial = new Lens(args);
    trial.age();
    trial.place();
    Spaces.causeYoungCollection();
    Thread.sleep(SETTLE_MILLIS);
    Spaces.emptyEden();
    String observed = describe(ages(new Lens(new byte[kilobytes * Spaces.KB])));

    boolean crowded = kilobytes > HALF_OF_SURVIVOR_KB;
    List<Integer> expected = new ArrayList<>();
    for (int age = 1; age <= Math.min(threshold, crowded ? 1 : MAX_AGE); age++) {
      expected.add(age);
    }
    Lesson.tell(
        "A kept array of " + kilobytes + " KB, with -XX:MaxTenuringThreshold=" + threshold,
        Spaces.collector().equals("Serial") ? describe(expected) : null,
        crowded
            ? "survivor space is over half full, so the VM lowers the threshold"
            : "each copy adds one to its age, until that reaches the threshold",
        observed);
  }

  /** Its age after each collection that left it young. */
  private static List<Integer> ages(Lens lens) throws ReflectiveOperationException {
    List<Integer> ages = new ArrayList<>();
    for (int place = lens.place(); ages.size() <= 2 * MAX_AGE; place = lens.place()) {
      Spaces.causeYoungCollection();
      if (lens.place() == place) {
        break;
      }
      ages.add(lens.age());
    }
    // The last move was its promotion.
    return ages.subList(0, Math.max(0, ages.size() - 1));
  }

  private static String describe(List<Integer> ages) {
    return ages.isEmpty()
        ? "it never lies in survivor space"
        : "its age goes "
            + ages.toString().replaceAll("[\\[\\]]", "")
            + ", and collection "
            + (ages.size() + 1)
            + " promotes it";
  }
}
