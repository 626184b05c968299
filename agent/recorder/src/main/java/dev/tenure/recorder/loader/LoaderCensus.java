package dev.tenure.recorder.loader;

import dev.tenure.format.LoaderGroup;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts each class as it is defined. Asking the VM for all classes again and again would mark dead
 * loaders as alive during a concurrent collection, and its table of loaders needs a pause.
 */
public final class LoaderCensus implements ClassFileTransformer {
  private final Groups groups = new Groups();
  private final LoaderTable table = new LoaderTable(groups);

  /** Counting these also loads all that {@link #transform} needs, before it is first called. */
  public LoaderCensus(Class<?>[] loaded) {
    for (Class<?> type : loaded) {
      // A slash marks a hidden class, of which no transformer hears.
      if (!type.isArray() && type.getName().indexOf('/') < 0) {
        count(type.getClassLoader(), type.getName(), 0);
      }
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined == null) {
      count(loader, name == null ? "" : name, bytes.length);
    }
    return null;
  }

  private void count(@Nullable ClassLoader loader, String name, int bytes) {
    if (loader == null) {
      groups.boot.define(name, bytes);
    } else if (!(loader instanceof SpareMetaspace)) {
      table.define(loader, name, bytes);
    }
  }

  /** For the recorder thread. */
  public List<LoaderGroup> read() {
    table.forgetCollected();
    return groups.read();
  }

  /** Whether some classes went uncounted, since their loaders found the table full. */
  public boolean overflowed() {
    return table.overflowed();
  }
}
