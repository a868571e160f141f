package dev.pagewright.sql.internal.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The code of a class's methods, each as one line such as {@code "load0 get:com/example/Order.id
 * return "}. What can't change a value, as a cast or a check for null, is left out.
 */
final class Instructions extends MethodVisitor {
  private static final ClassValue<Map<String, String>> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Map<String, String> computeValue(Class<?> type) {
          return read(type);
        }
      };

  private static final Pattern NULL_CHECK =
      Pattern.compile(
          "(constant call:java/util/Objects.requireNonNull\\S+String;|call:java/util/Objects.requireNonNull\\([^;]+;)\\)\\S+ ");
  private static final Pattern KOTLIN_NULL_CHECK =
      Pattern.compile(
          "load\\d+ constant call:kotlin/jvm/internal/Intrinsics.checkNotNullParameter\\S+ ");
  private static final Pattern STORE_OF_ITSELF = Pattern.compile("load(\\d+) store\\1 ");

  private final StringBuilder steps = new StringBuilder();
  private final Consumer<String> result;

  private Instructions(Consumer<String> result) {
    super(Opcodes.ASM9);
    this.result = result;
  }

  /** Returns the code under each method's name and descriptor, or none if it can't be read. */
  static Map<String, String> of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  private static Map<String, String> read(Class<?> type) {
    Map<String, String> methods = new HashMap<>();
    try (InputStream bytes =
        type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
      new ClassReader(bytes)
          .accept(
              new ClassVisitor(Opcodes.ASM9) {
                @Override
                public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] thrown) {
                  return new Instructions(code -> methods.put(name + descriptor, code));
                }
              },
              // Without these, a label is only where a jump or a handler leads.
              ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return methods;
    } catch (IOException | RuntimeException e) {
      // There is no class file, or one of a Java that ASM doesn't know yet.
      return Map.of();
    }
  }

  private void add(String step) {
    steps.append(step).append(' ');
  }

  @Override
  public void visitEnd() {
    String code = NULL_CHECK.matcher(steps).replaceAll("");
    code = KOTLIN_NULL_CHECK.matcher(code).replaceAll("");
    result.accept(STORE_OF_ITSELF.matcher(code).replaceAll(""));
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    add((opcode <= Opcodes.ALOAD ? "load" : "store") + slot);
  }

  @Override
  public void visitIincInsn(int slot, int increment) {
    add("other store" + slot);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    boolean isStatic = opcode < Opcodes.GETFIELD;
    add(isStatic ? "other" : (opcode == Opcodes.GETFIELD ? "get:" : "put:") + owner + "." + name);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    // Hibernate's enhancer puts these in place of each use of a field.
    String step =
        name.replace("$$_hibernate_read_", "get:" + owner + ".")
            .replace("$$_hibernate_write_", "put:" + owner + ".");
    String kind = opcode == Opcodes.INVOKESPECIAL ? "super:" : "call:";
    add(step.equals(name) ? kind + owner + "." + name + descriptor : step);
  }

  @Override
  public void visitInsn(int opcode) {
    add(
        opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN
            ? "return"
            : opcode == Opcodes.DUP ? "dup" : opcode == Opcodes.ACONST_NULL ? "null" : "other");
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode != Opcodes.CHECKCAST) {
      add("other");
    }
  }

  @Override
  public void visitLdcInsn(Object value) {
    add("constant");
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    add(opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL ? "ifnull" : "other");
  }

  @Override
  public void visitLabel(Label label) {
    add("label");
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    add("other");
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle factory, Object... arguments) {
    add("other");
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
    add("other");
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
    add("other");
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    add("other");
  }
}
