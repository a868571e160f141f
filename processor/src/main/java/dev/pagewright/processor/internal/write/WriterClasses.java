package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Exposed;
import dev.pagewright.processor.internal.model.ValueType.Scalar;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the row writers of one file: one for each way in which a type is pruned. */
final class WriterClasses {
  private final NestedNames names;
  private final ValueAdapters adapters;
  private final Map<Exposed, ClassName> writers = new HashMap<>();
  private final Map<Conversion.Serialized, ClassName> holders = new HashMap<>();
  private final Queue<Exposed> unwritten = new ArrayDeque<>();
  private final List<TypeSpec> holderClasses = new ArrayList<>();

  WriterClasses(NestedNames names, Adapters adapters) {
    this.adapters = new ValueAdapters(adapters);
    this.names = names;
  }

  ClassName writerOf(Exposed object) {
    return writerOf(object, "Writer");
  }

  /** Returns the writer of a tool's hidden fields that are matched on, or null if it has none. */
  @Nullable ClassName linkWriterOf(Tool tool) {
    List<ValueType.Field> hidden = tool.links().hidden();
    return hidden.isEmpty()
        ? null
        : writerOf(new Exposed(tool.row().type(), hidden, List.of()), "LinkWriter");
  }

  private ClassName writerOf(Exposed object, String suffix) {
    ClassName name = writers.get(object);
    if (name == null) {
      String type = Names.display(object.type()).replace("[]", "Array");
      name = names.allocate(NameAllocator.toJavaIdentifier(Names.pascalCase(type) + suffix));
      writers.put(object, name);
      unwritten.add(object);
    }
    return name;
  }

  /** Returns the writers asked for so far, followed by those of the objects inside them. */
  List<TypeSpec> all() {
    List<TypeSpec> classes = new ArrayList<>();
    while (!unwritten.isEmpty()) {
      classes.add(writerClass(unwritten.remove()));
    }
    classes.addAll(holderClasses);
    return classes;
  }

  private TypeSpec writerClass(Exposed object) {
    ClassName name = writerOf(object);
    List<CodeBlock> fields = object.fields().stream().map(this::declaration).toList();
    CodeBlock.Builder cases = CodeBlock.builder().beginControlFlow("switch (field)");
    for (int i = 0; i < object.fields().size(); i++) {
      ValueType.Field field = object.fields().get(i);
      CodeBlock value = Code.read(CodeBlock.of("row"), field.accessor());
      cases.add("case $L -> $L;\n", i, write("out", field.type(), value, 1));
    }
    cases.add("default -> throw unknown(field);\n").endControlFlow();
    TypeSpec.Builder writer =
        Code.nestedClass(name)
            .superclass(ParameterizedTypeName.get(Api.ROW_WRITER, object.type()))
            .addField(
                FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", name)
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addCode("super($L);\n", Code.argumentLines(fields))
                    .build())
            .addMethod(
                Code.override("write")
                    .addParameter(object.type(), "row")
                    .addParameter(int.class, "field")
                    .addParameter(Api.VALUE_WRITER, "out")
                    .addCode(cases.build())
                    .build());
    if (!object.named().isEmpty()) {
      writer.addMethod(
          Code.override("namedPaths")
              .returns(ParameterizedTypeName.get(List.class, String.class))
              .addCode("return $T.of($L);\n", List.class, Code.strings(object.named()))
              .build());
    }
    return writer.build();
  }

  private CodeBlock declaration(ValueType.Field field) {
    ClassName handler = handlerOf(field.type());
    return handler == null
        ? shapeOf(field)
        : CodeBlock.of("$L$Z.through($T.class)", shapeOf(field), handler);
  }

  /** Returns the application's class that a value, or each item of it, is handed to, or null. */
  private static @Nullable ClassName handlerOf(ValueType type) {
    if (type instanceof ValueType.Converted converted) {
      if (converted.conversion() instanceof Conversion.Serialized serialized) {
        return serialized.handler();
      } else if (converted.conversion() instanceof Conversion.Call call) {
        return call.converter().owner();
      }
    }
    return type instanceof ValueType.Dynamic || type.parts().isEmpty()
        ? null
        : handlerOf(type.parts().get(0));
  }

  private static boolean holdsObjects(ValueType type) {
    return type instanceof Exposed
        || (!(type instanceof ValueType.Dynamic)
            && type.parts().stream().anyMatch(WriterClasses::holdsObjects));
  }

  private CodeBlock shapeOf(ValueType.Field field) {
    ValueType written = field.type().written();
    boolean isList = written instanceof ValueType.ArrayOf;
    if (isList || (written instanceof ValueType.MapOf && holdsObjects(written))) {
      ValueType.Field item =
          new ValueType.Field(
              field.name(), field.description(), field.accessor(), written.parts().get(0));
      return CodeBlock.of("$L$Z.$L()", shapeOf(item), isList ? "inList" : "inMap");
    }
    ValueType constant = constantIn(field.type());
    if (constant == null) {
      return plainDeclaration(field);
    }
    ValueType.EnumType type =
        constant instanceof ValueType.Converted converted
            ? ((Conversion.FromEnum) converted.conversion()).type()
            : (ValueType.EnumType) constant;
    // Where the names are what is written, callers have them already.
    boolean withNames = type.isRenamed() && !constant.equals(type);
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(withNames ? Code.constants(type) : CodeBlock.of("$T.values()", type.type()));
    arguments.add(itemWriter(constant, 1));
    if (withNames) {
      arguments.add(Code.strings(type.names()));
    }
    return CodeBlock.of(
        "$L$Z.withConstants($L)", plainDeclaration(field), Code.arguments(arguments));
  }

  /** Returns the enum that a field holds, if that is not written by its Java names. */
  private static @Nullable ValueType constantIn(ValueType type) {
    if (type instanceof ValueType.Converted converted) {
      return converted.conversion() instanceof Conversion.FromEnum
          ? type
          : constantIn(converted.result());
    }
    return type instanceof ValueType.EnumType constants && constants.isRenamed() ? type : null;
  }

  private CodeBlock plainDeclaration(ValueType.Field field) {
    CodeBlock name = Code.string(field.name());
    ValueType type = field.type().written();
    if (type instanceof Exposed object) {
      return CodeBlock.of("$T.object($L, $T.INSTANCE)", Api.FIELD, name, writerOf(object));
    }
    if (type instanceof ValueType.EnumType constants && !constants.names().isEmpty()) {
      return CodeBlock.of("$T.enumOf($L, $L)", Api.FIELD, name, Code.strings(constants.names()));
    }
    return CodeBlock.of("$T.of($L, $T.$L)", Api.FIELD, name, FieldType.class, type.fieldType());
  }

  /** Returns the method that takes the value as it is, or null if it needs more than that. */
  private static @Nullable String directMethod(ValueType type) {
    if (type instanceof Scalar scalar) {
      return switch (scalar.type()) {
        case BOOLEAN -> "bool";
        case INTEGER -> "integer";
        case DECIMAL -> "decimal";
        case FLOATING -> "floating";
        case DATE, TIME, DATE_TIME, INSTANT -> "time";
        case COMPOUND -> "bytes";
        default -> "text";
      };
    }
    if (type instanceof ValueType.EnumType constants) {
      return constants.isRenamed() ? null : "constant";
    }
    boolean byJackson =
        type instanceof ValueType.Converted converted
            && converted.conversion() instanceof Conversion.FromEnum constant
            && constant.byJackson();
    return byJackson || type instanceof ValueType.Dynamic ? "dynamic" : null;
  }

  /** Returns the one call that writes a value. The depth keeps nested lambdas' names apart. */
  private CodeBlock write(String out, ValueType type, CodeBlock value, int depth) {
    String direct = directMethod(type);
    if (direct != null) {
      return CodeBlock.of("$L.$L($L)", out, direct, value);
    }
    if (type instanceof ValueType.Converted converted) {
      return write(out, converted.result(), convert(converted.conversion(), value), depth);
    }
    if (type instanceof ValueType.EnumType constants) {
      return CodeBlock.of("$L.text($L)", out, nameOf(constants, value));
    }
    if (type instanceof Exposed object) {
      return CodeBlock.of("$L.object($L, $T.INSTANCE)", out, value, writerOf(object));
    }
    if (type instanceof ValueType.ArrayOf array) {
      return CodeBlock.of("$L.array($L,$W$L)", out, value, itemWriter(array.item(), depth));
    }
    return CodeBlock.of(
        "$L.map($L,$W$L)", out, value, itemWriter(((ValueType.MapOf) type).value(), depth));
  }

  private CodeBlock itemWriter(ValueType item, int depth) {
    String direct = directMethod(item);
    if (direct != null) {
      return CodeBlock.of("$T::$L", Api.VALUE_WRITER, direct);
    }
    String suffix = depth == 1 ? "" : Integer.toString(depth);
    CodeBlock body = write("items" + suffix, item, CodeBlock.of("item$L", suffix), depth + 1);
    return CodeBlock.of("(items$1L, item$1L) -> $2L", suffix, body);
  }

  /** Lambdas here are explicitly typed, so that their result picks among overloads. */
  private CodeBlock convert(Conversion conversion, CodeBlock value) {
    CodeBlock function;
    if (conversion instanceof Conversion.Member member) {
      function =
          CodeBlock.of(
              "($T value) -> $L",
              member.source(),
              Code.read(CodeBlock.of("value"), member.accessor()));
    } else if (conversion instanceof Conversion.IfPresent optional) {
      function =
          CodeBlock.of(
              "($T value) -> value.$L() ? value.$L() : null",
              optional.source(),
              optional.test(),
              optional.getter());
    } else if (conversion instanceof Conversion.Call call) {
      function =
          CodeBlock.of(
              "($T value) -> $L", call.source(), call.converter().call(CodeBlock.of("value")));
    } else if (conversion instanceof Conversion.WithoutKeys without) {
      return adapters.withoutKeys(value, without.keys());
    } else if (conversion instanceof Conversion.FromArray array) {
      function = CodeBlock.of("($T array) -> $L", array.source(), contentOf(array.source()));
    } else if (conversion instanceof Conversion.Serialized serialized) {
      function = CodeBlock.of("$T::new", holderOf(serialized));
    } else if (conversion instanceof Conversion.FromSubtypes subtypes) {
      function = CodeBlock.of("($T value) -> $L", subtypes.source(), memberOf(subtypes));
    } else if (conversion instanceof Conversion.FromEpoch epoch) {
      function =
          CodeBlock.of(
              "($T value) -> $T.$L(value.longValue())",
              Number.class,
              Instant.class,
              epoch.inMillis() ? "ofEpochMilli" : "ofEpochSecond");
    } else if (conversion instanceof Conversion.FromDate date) {
      return CodeBlock.of(date.toDay() ? "dayOf($L)" : "timeOf($L)", value);
    } else if (conversion instanceof Conversion.FromProxy) {
      return CodeBlock.of("unproxied($L)", value);
    } else if (conversion instanceof Conversion.FromEnum) {
      return value;
    } else {
      return CodeBlock.of("orNull($L)", value);
    }
    return CodeBlock.of("convert($L,$W$L)", value, function);
  }

  private static CodeBlock memberOf(Conversion.FromSubtypes subtypes) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Conversion.FromSubtypes.Case each : subtypes.cases()) {
      CodeBlock member = Code.read(CodeBlock.of("(($T) value)", each.subtype()), each.accessor());
      // Boxed, or the null at the end would be unboxed.
      CodeBlock cast =
          each.result().isPrimitive()
              ? CodeBlock.of("($T) ", each.result().box())
              : CodeBlock.of("");
      code.add("value instanceof $T ? $L$L$W: ", each.subtype(), cast, member);
    }
    return code.add("null").build();
  }

  private static CodeBlock contentOf(ArrayTypeName array) {
    if (array.componentType().equals(TypeName.CHAR)) {
      return CodeBlock.of("new $T(array)", String.class);
    }
    return array.componentType().isPrimitive()
        ? CodeBlock.of(
            "$T.range(0, array.length).mapToObj(i -> array[i]).toList()", IntStream.class)
        : CodeBlock.of("$T.asList(array)", Arrays.class);
  }

  private static CodeBlock nameOf(ValueType.EnumType type, CodeBlock value) {
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("convert($L, ($T value) -> switch (value) {\n$>", value, type.type());
    for (int i = 0; i < type.constants().size(); i++) {
      code.add("case $L -> $L;\n", type.constants().get(i), Code.string(type.names().get(i)));
    }
    return code.add("$<})").build();
  }

  /** Returns a class that Jackson writes as it would the property with this serializer. */
  private ClassName holderOf(Conversion.Serialized serialized) {
    ClassName name = holders.get(serialized);
    if (name == null) {
      name = names.allocate(serialized.handler().simpleName() + "Input");
      holders.put(serialized, name);
      FieldSpec value =
          FieldSpec.builder(serialized.source(), "value", Modifier.PUBLIC, Modifier.FINAL)
              .addAnnotation(Api.JSON_VALUE)
              .addAnnotation(
                  AnnotationSpec.builder(Api.JSON_SERIALIZE)
                      .addMember(serialized.attribute(), "$T.class", serialized.handler())
                      .build())
              .build();
      MethodSpec constructor =
          MethodSpec.constructorBuilder()
              .addParameter(serialized.source(), "value")
              .addCode("this.value = value;\n")
              .build();
      holderClasses.add(Code.nestedClass(name).addField(value).addMethod(constructor).build());
    }
    return name;
  }
}
