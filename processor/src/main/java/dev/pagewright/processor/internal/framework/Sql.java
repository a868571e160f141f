package dev.pagewright.processor.internal.framework;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.CallSite;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.StoredRow;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Pagewright's own {@code SqlQuery}, whose columns have the row's Java names in snake_case. */
final class Sql implements PagingFramework {
  private static final String PACKAGE = "dev.pagewright.sql";
  private static final ClassName COLUMNS = ClassName.get(PACKAGE, "SqlColumns");

  /** What the runtime reads from a column, beside enums. */
  private static final Set<String> READABLE =
      Set.of(
          "byte[]",
          "java.lang.Boolean",
          "java.lang.Short",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double",
          "java.lang.String",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.time.Instant",
          "java.time.LocalDate",
          "java.time.LocalDateTime",
          "java.time.LocalTime",
          "java.time.OffsetDateTime",
          "java.util.UUID");

  @Override
  public Map<String, Role> roles() {
    return Map.of();
  }

  @Override
  public List<Map.Entry<String, Container>> containers() {
    return List.of(
        Map.entry(
            PACKAGE + ".SqlQuery",
            new Container(Container.Kind.SOURCE, List.of(), "", Sql::columns)));
  }

  private static CodeBlock columns(CallSite call) {
    TypeName row = call.method().returns().row();
    StoredRow stored = call.storedRow();
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "return $T.<$T>withKey($L)$>$>",
        COLUMNS,
        row,
        Code.strings(stored.key().stream().map(Sql::columnOf).toList()));
    for (StoredRow.Field field : stored.fields()) {
      // A class that a driver gives differently from a mapper, such as a Date, is left to the
      // server.
      if (READABLE.contains(field.type().box().toString()) || field.isEnum()) {
        code.add(
            "\n.field($L, $T.class)",
            Code.strings(
                List.of(field.name(), columnOf(field.javaName()), field.accessor().display())),
            field.type());
      }
    }
    List<StoredRow.Component> components = stored.components();
    for (FieldPath link : call.storedLinks()) {
      for (StoredRow.Component component : components) {
        if (component.javaName().equals(link.property()) && isReadable(component)) {
          List<String> names =
              List.of(link.name(), columnOf(link.property()), link.accessors().get(0));
          code.add("\n.link($L, $T.class)", Code.strings(names), component.type());
        }
      }
    }
    if (!components.isEmpty() && components.stream().allMatch(Sql::isReadable)) {
      List<CodeBlock> values =
          components.stream()
              .map(
                  each ->
                      CodeBlock.of(
                          "row.get($L, $T.class)",
                          Code.string(columnOf(each.javaName())),
                          each.type()))
              .toList();
      code.add(
          "\n.selecting($L)",
          Code.strings(components.stream().map(each -> columnOf(each.javaName())).toList()));
      code.add("\n.reader(row -> new $T($L))", row, Code.argumentLines(values));
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("columnsOf" + Names.pascalCase(call.toolName()))
            .returns(ParameterizedTypeName.get(COLUMNS, row))
            .addCode(code.add(";\n$<$<").build());
    return CodeBlock.of("$L()", call.helper(method));
  }

  private static boolean isReadable(StoredRow.Component component) {
    return component.isEnum() || READABLE.contains(component.type().box().toString());
  }

  private static String columnOf(String javaName) {
    return Names.snakeCase(javaName);
  }
}
