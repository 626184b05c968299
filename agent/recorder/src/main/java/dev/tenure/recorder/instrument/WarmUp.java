package dev.tenure.recorder.instrument;

import dev.tenure.recorder.bytecode.ClassRewriter;
import dev.tenure.recorder.hotspot.OwnFiles;
import java.util.HashSet;
import java.util.Set;

/**
 * Loads all that the transformer needs before it is installed. If it first needed a class while
 * that very class was being loaded, the JVM would remember the failure for ever.
 */
final class WarmUp {
  /** The build moves ASM in here too. */
  private static final String REWRITER = "dev/tenure/recorder/bytecode/";

  private static final String LOG = "dev/tenure/recorder/instrument/RewriteLog";

  private final Set<String> loaded = new HashSet<>();
  private final Transformer scratch;

  private WarmUp(Transformer scratch) {
    this.scratch = scratch;
  }

  /** Takes a transformer whose counts nobody will read. */
  static void run(Transformer scratch) throws ClassNotFoundException {
    WarmUp warmUp = new WarmUp(scratch);
    warmUp.loadAllNamedIn("dev/tenure/recorder/instrument/Transformer");
    warmUp.loadAllNamedIn(LOG);
    Class.forName("java.util.HashMap$TreeNode");
    // ASM boxes constants, and each of these loads its cache at first use.
    Object[] unusedBoxes = {(byte) 0, (short) 0, '0', 0, 0L, 0f, 0d};
    // The log's queue takes another path when it is not empty.
    for (byte[] bytes : new byte[][] {OwnFiles.read(LOG + ".class"), {}, {}, {}}) {
      byte[] unused = scratch.transform(null, null, null, null, bytes);
    }
  }

  /** Going by the constant pools reaches the classes of the rare paths too. */
  private void loadAllNamedIn(String className) throws ClassNotFoundException {
    byte[] bytes = OwnFiles.read(className + ".class");
    for (String name : new ClassRewriter(bytes, scratch).namedClasses()) {
      // Only its constants are used, and the build leaves such a mention under the old name.
      if (!name.endsWith("/Opcodes") && loaded.add(name)) {
        Class.forName(name.replace('/', '.'));
        if (name.startsWith(REWRITER)) {
          loadAllNamedIn(name);
        }
      }
    }
  }
}
