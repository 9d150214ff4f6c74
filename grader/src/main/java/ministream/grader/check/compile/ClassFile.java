package ministream.grader.check.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassReader;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.ClassWriter;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.FieldVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.MethodVisitor;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Opcodes;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.io.MachineFault;

/** A compiled class, and the part of it on which other sources can depend. */
final class ClassFile {
  private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

  private final byte[] bytes;
  private final ClassReader reader;
  private final String name;
  private final ClassWriter outline = new ClassWriter(0);
  private String source = "";

  private ClassFile(byte[] bytes) {
    this.bytes = bytes;
    this.reader = new ClassReader(bytes);
    this.name = reader.getClassName();
    reader.accept(new Outliner(), ClassReader.SKIP_CODE);
  }

  /** The classes in these folders and jars, by names such as {@code a/B$C}. */
  static Map<String, ClassFile> in(List<Path> classPath) throws IOException {
    Map<String, ClassFile> classes = new HashMap<>();
    for (Path entry : classPath) {
      try (FileSystem jar = Files.isDirectory(entry) ? null : FileSystems.newFileSystem(entry);
          Stream<Path> files = Files.walk(jar == null ? entry : jar.getPath("/"))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
          ClassFile type = new ClassFile(Files.readAllBytes(file));
          classes.put(type.name, type);
        }
      }
    }
    return classes;
  }

  /** The path of its source, if that lies in the folder of its package. */
  String source() {
    return source;
  }

  /** Its package, as in {@code a/b}. */
  String folder() {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  /** Whether it may use one of these packages other than its own. A wrong "yes" is harmless. */
  boolean usesAnotherOf(Set<String> folders) {
    String text = new String(bytes, UTF_8);
    return folders.stream().anyMatch(other -> !other.equals(folder()) && text.contains(other));
  }

  /** Its signatures and constants, as text in which the names of classes can be found. */
  String outline() {
    return new String(outline.toByteArray(), ISO_8859_1);
  }

  void writeTo(Path classes) throws IOException {
    Path file = classes.resolve(name + ".class");
    try {
      if (!Files.isDirectory(file.getParent())) {
        Files.createDirectories(file.getParent());
      }
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new MachineFault("cannot compile into " + classes + ": " + e.getMessage());
    }
  }

  /** Copies the class into the outline, without code and without private or synthetic members. */
  private final class Outliner extends ClassVisitor {
    Outliner() {
      super(Opcodes.ASM9, outline);
    }

    @Override
    public void visitSource(String file, String debug) {
      source = folder() + "/" + file;
    }

    @Override
    public void visitNestMember(String member) {}

    @Override
    public void visitInnerClass(String inner, String outer, String simpleName, int access) {
      if (inner.equals(name) || (name.equals(outer) && (access & HIDDEN) == 0)) {
        super.visitInnerClass(inner, outer, simpleName, access);
      }
    }

    /** A subclass keeps its private fields in the outline, because they hide inherited fields. */
    @Override
    public FieldVisitor visitField(
        int access, String field, String descriptor, String signature, Object constant) {
      boolean inherits =
          reader.getInterfaces().length > 0 || !"java/lang/Object".equals(reader.getSuperName());
      return (access & (inherits ? Opcodes.ACC_SYNTHETIC : HIDDEN)) == 0
          ? super.visitField(access, field, descriptor, signature, constant)
          : null;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String descriptor, String signature, String[] exceptions) {
      return (access & HIDDEN) == 0 && !method.equals("<clinit>")
          ? super.visitMethod(access, method, descriptor, signature, exceptions)
          : null;
    }
  }
}
