package dev.tenure.cli.attach;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tenure.analysis.Refusal;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** A folder in the JVM's own /tmp that only this user can enter. */
final class Mailbox {
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  private final Target target;
  private final Path inJvm;
  private final Path here;

  Mailbox(Target target) throws IOException {
    this.target = target;
    inJvm = Path.of("/tmp/tenure-user-" + target.proc.user());
    here = target.fromHere(inJvm);
    try {
      Files.createDirectory(here, PosixFilePermissions.asFileAttribute(PRIVATE));
    } catch (FileAlreadyExistsException e) {
      // The JVM runs what is put here, so nobody else may have made it.
      if (!Files.getAttribute(here, "unix:uid", NOFOLLOW_LINKS)
              .toString()
              .equals(target.proc.user())
          || !Files.getPosixFilePermissions(here, NOFOLLOW_LINKS).equals(PRIVATE)) {
        throw new Refusal(here + " is not a private folder of yours: remove it");
      }
    } catch (FileSystemException e) {
      throw new Refusal(
          "the /tmp of JVM %d cannot be written, and attaching needs it: mount a writable one, or use -javaagent"
              .formatted(target.pid()));
    }
  }

  Path folder() {
    return here;
  }

  /** Makes an empty file that only this user can read. */
  Path newFile(String prefix) throws IOException {
    return Files.createTempFile(here, prefix, "");
  }

  /** What the JVM calls a file of this folder. */
  Path inJvm(Path file) {
    return inJvm.resolve(file.getFileName());
  }

  /**
   * A path of the jar that the JVM can use. A copy stays, since the JVM keeps it on its class path.
   */
  Path offer(Path jar) throws IOException {
    // The JVM would take an = for the start of the options.
    if (target.sharesFolderOf(jar) && !jar.toString().contains("=")) {
      return jar;
    }
    Path copy =
        here.resolve(
            "tenure-%x.jar".formatted(Files.getLastModifiedTime(jar).toMillis() + Files.size(jar)));
    if (!Files.exists(copy)) {
      Files.move(
          Files.copy(jar, newFile("jar-"), StandardCopyOption.REPLACE_EXISTING),
          copy,
          StandardCopyOption.ATOMIC_MOVE);
    }
    return inJvm(copy);
  }
}
