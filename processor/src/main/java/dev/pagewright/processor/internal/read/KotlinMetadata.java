package dev.pagewright.processor.internal.read;

import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.processor.internal.model.Names;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the annotated functions of a class from its {@code @kotlin.Metadata}. Its {@code d1} is a
 * protobuf message, with a character for each byte, whose names are indexes into {@code d2}.
 *
 * <p>Kotlin's own reader needs its standard library, and the two would triple the processor path of
 * every Java project.
 */
final class KotlinMetadata {
  private static final String TOOL = "L" + PaginatedTool.class.getName().replace('.', '/') + ";";

  // The numbers of fields, from Kotlin's metadata.proto and jvm_metadata.proto.
  private static final int CLASS_FUNCTION = 9;
  private static final int FILE_FUNCTION = 3;
  private static final int FUNCTION_NAME = 2;
  private static final int FUNCTION_FLAGS = 9;
  private static final int FUNCTION_ANNOTATION = 12;
  private static final int FUNCTION_SIGNATURE = 100;
  private static final int ANNOTATION_CLASS = 1;
  private static final int SIGNATURE_NAME = 1;

  private static final int HAS_ANNOTATIONS = 1;
  private static final int KIND_CLASS = 1;
  private static final int KIND_SYNTHETIC = 3;

  /**
   * A function's names in Kotlin and in its class file.
   *
   * @param isTool false if it only may be one: before 2.4, Kotlin doesn't name the annotations
   */
  record Function(String name, String jvmName, boolean isTool) {}

  /** A field of a message, which is a number or else bytes. */
  private record Field(int id, long number, String bytes) {}

  private KotlinMetadata() {}

  static List<Function> possibleToolsIn(AnnotationUse metadata) {
    List<String> names = metadata.strings("d2");
    String data = String.join("", metadata.strings("d1"));
    int kind = metadata.integer("k");
    boolean isOld = isBefore24(metadata);
    if (!(isOld || names.contains(TOOL)) || kind == KIND_SYNTHETIC || !data.startsWith("\0")) {
      return List.of();
    }
    // A table of strings comes first, after its length.
    CharBuffer in = CharBuffer.wrap(data.substring(1));
    int table = (int) varint(in);
    List<Field> declarations = fieldsOf(in.toString().substring(table));
    List<Function> tools = new ArrayList<>();
    for (List<Field> fields :
        messages(declarations, kind == KIND_CLASS ? CLASS_FUNCTION : FILE_FUNCTION)) {
      List<List<Field>> annotations = messages(fields, FUNCTION_ANNOTATION);
      boolean isTool =
          annotations.stream().anyMatch(use -> name(use, ANNOTATION_CLASS, names).equals(TOOL));
      if (isTool || (isOld && annotations.isEmpty() && hasAnnotations(fields))) {
        String name = name(fields, FUNCTION_NAME, names);
        String jvmName =
            messages(fields, FUNCTION_SIGNATURE).stream()
                .map(signature -> name(signature, SIGNATURE_NAME, names))
                .collect(joining());
        tools.add(new Function(name, Names.firstOf(jvmName, name), isTool));
      }
    }
    return tools;
  }

  private static boolean isBefore24(AnnotationUse metadata) {
    int[] version = metadata.strings("mv").stream().mapToInt(Integer::parseInt).toArray();
    return Arrays.compare(version, new int[] {2, 4}) < 0;
  }

  private static boolean hasAnnotations(List<Field> function) {
    return function.stream()
        .anyMatch(field -> field.id() == FUNCTION_FLAGS && (field.number() & HAS_ANNOTATIONS) != 0);
  }

  private static List<List<Field>> messages(List<Field> fields, int id) {
    return fields.stream()
        .filter(field -> field.id() == id)
        .map(field -> fieldsOf(field.bytes()))
        .toList();
  }

  private static String name(List<Field> fields, int id, List<String> names) {
    return fields.stream()
        .filter(field -> field.id() == id)
        .map(field -> names.get((int) field.number()))
        .findFirst()
        .orElse("");
  }

  private static List<Field> fieldsOf(String message) {
    List<Field> fields = new ArrayList<>();
    for (CharBuffer in = CharBuffer.wrap(message); in.hasRemaining(); ) {
      long tag = varint(in);
      int wireType = (int) tag & 7;
      long number = wireType == 0 || wireType == 2 ? varint(in) : 0;
      char[] bytes =
          new char
              [switch (wireType) {
                case 1 -> Long.BYTES;
                case 2 -> (int) number;
                case 5 -> Integer.BYTES;
                default -> 0;
              }];
      in.get(bytes);
      fields.add(new Field((int) (tag >> 3), number, new String(bytes)));
    }
    return fields;
  }

  private static long varint(CharBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      char next = in.get();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
  }
}
