package dev.tenure.it.rewriting;

import static org.objectweb.asm.Opcodes.*;

import dev.tenure.it.harness.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** Files that javac does not make. */
public final class Fixtures {
  private Fixtures() {}

  /** The flag that starts a class of the program's class path as an agent. */
  static String agentFlag(Class<?> agent, String options) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", agent.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = Folders.create("agent").resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return "-javaagent:" + jar + "=" + options;
  }

  /** Writes a class with {@code static void run()}, which is this code and a return. */
  static void writeClass(Path folder, String name, Consumer<MethodVisitor> code)
      throws IOException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(V1_8, ACC_PUBLIC, name, null, "java/lang/Object", null);
    MethodVisitor run = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()V", null, null);
    code.accept(run);
    run.visitInsn(RETURN);
    run.visitMaxs(1, 0);
    Files.write(folder.resolve(name + ".class"), writer.toByteArray());
  }

  /** Packs a folder as {@code app.jar}. */
  static Path jarOf(Path classes) {
    Path jar = Folders.create("jar").resolve("app.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    return jar;
  }

  /** Makes and drops an {@code int[1]}, in four bytes. */
  static void allocate(MethodVisitor code) {
    code.visitInsn(ICONST_1);
    code.visitIntInsn(NEWARRAY, T_INT);
    code.visitInsn(POP);
  }

  /** A folder with the class {@code Unverifiable}, which loads but does not link. */
  public static Path unverifiable() throws IOException {
    Path folder = Folders.create("classes");
    writeClass(
        folder,
        "Unverifiable",
        code -> {
          allocate(code);
          code.visitInsn(POP);
        });
    return folder;
  }
}
