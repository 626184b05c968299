package dev.tenure.launcher;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * Loads Tenure and its libraries from a folder inside the jar. It never asks the application's
 * loader, so neither side can pick up the other's version of a library.
 */
final class PrivateLoader extends ClassLoader {
  private static final String FOLDER = "tenure-private/";

  static {
    registerAsParallelCapable();
  }

  /** A security manager that the application installs later would refuse getParent. */
  private final ClassLoader platform = platformLoader();

  private final JarFile jar;
  private final URI location;
  private final ProtectionDomain domain;

  private PrivateLoader(ProtectionDomain domain) throws IOException, URISyntaxException {
    super(platformLoader());
    this.domain = domain;
    this.location = domain.getCodeSource().getLocation().toURI();
    this.jar = new JarFile(new File(location), false);
  }

  static PrivateLoader open() throws IOException, URISyntaxException {
    return new PrivateLoader(PrivateLoader.class.getProtectionDomain());
  }

  /** The root of the system loader's chain, which an application may have made longer. */
  private static ClassLoader platformLoader() {
    ClassLoader loader = getSystemClassLoader();
    while (loader.getParent() != null) {
      loader = loader.getParent();
    }
    return loader;
  }

  /** Looks in the jar first: the platform loader also sees the application's named modules. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ZipEntry entry =
        name.startsWith("java.") ? null : jar.getEntry(FOLDER + name.replace('.', '/') + ".class");
    if (entry == null) {
      return platform.loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : define(name, entry);
    }
  }

  private Class<?> define(String name, ZipEntry entry) throws ClassNotFoundException {
    byte[] bytes = new byte[(int) entry.getSize()];
    try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
      in.readFully(bytes);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    return defineClass(name, bytes, 0, bytes.length, domain);
  }

  /** Going by URL would open the jar again, in a cache that the application shares. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = jar.getEntry(FOLDER + name);
    try {
      return entry == null ? null : jar.getInputStream(entry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    if (jar.getEntry(FOLDER + name) == null) {
      return null;
    }
    try {
      return URI.create(
              "jar:" + location.toASCIIString().replace("!", "%21") + "!/" + FOLDER + name)
          .toURL();
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }
}
