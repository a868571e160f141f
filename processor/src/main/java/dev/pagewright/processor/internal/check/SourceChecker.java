package dev.pagewright.processor.internal.check;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.framework.Frameworks;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.StoredRow;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a method, or its {@code streamWith} sibling, that returns a query rather than rows. */
final class SourceChecker {
  private final DeclaredTool tool;
  private final FieldPaths paths;
  private final Findings findings;

  SourceChecker(DeclaredTool tool, FieldPaths paths, Findings findings) {
    this.paths = paths;
    this.tool = tool;
    this.findings = findings;
  }

  /** Returns the row as the database holds it, or null if neither method returns a query. */
  @Nullable StoredRow check(@Nullable Method streamer, ValueType.Exposed row, List<FieldPath> key) {
    int errors = findings.errorCount();
    Method source =
        Stream.of(tool.method(), streamer)
            .filter(each -> each != null && each.returns().is(Container.Kind.SOURCE))
            .findFirst()
            .orElse(null);
    Container.Reader shortcut =
        streamer == null && !key.isEmpty() ? Frameworks.shortcutOf(tool) : null;
    boolean takesPushDown =
        shortcut != null
            || (source != null && Frameworks.takesPushDown(source.returns().container()));
    if (!takesPushDown && !tool.attributes().pushDown().isEmpty()) {
      report(
          tool.method(),
          Names.display(tool.method().returns().type()),
          "the pushDown attribute has no effect. It is for a Specification or a JPA repository; a SqlQuery has a method of that name");
    }
    if (source == null) {
      return shortcut == null ? null : storedRow(row, key, true, shortcut);
    }
    String returned = Names.display(source.returns().type());
    String afterwards = source.annotations().postCheck();
    if (afterwards != null) {
      report(
          source,
          returned,
          afterwards
              + " would see no rows, as the query runs after the method has returned. Put the condition into the query");
    }
    if (!source.returns().rowConverters().isEmpty()) {
      report(
          source,
          returned,
          "a conversion can't change its rows. Return a query of the converted type");
    }
    if (source.equals(tool.method())
        && !(tool.attributes().countWith() + tool.attributes().streamWith()).isEmpty()) {
      report(source, returned, "it counts and streams by itself. Remove countWith and streamWith");
    }
    if (key.isEmpty()
        || (!takesPushDown && key.stream().anyMatch(path -> path.steps().size() > 1))) {
      report(
          source,
          returned,
          "every order must end in a unique key of the row's own columns. Name one with key = \"...\"");
    }
    StoredRow stored = storedRow(row, key, takesPushDown, null);
    String runner = Frameworks.starterClassOf(source.returns().container());
    // Or else the compiler would miss that class in generated code, if any is written.
    if (runner != null && findings.errorCount() == errors && !tool.isOnClassPath().test(runner)) {
      report(
          source,
          returned,
          "only the Boot starter can run it. Add dev.pagewright:pagewright-spring-boot-starter to this module's dependencies");
    }
    return stored;
  }

  private StoredRow storedRow(
      ValueType.Exposed row,
      List<FieldPath> key,
      boolean isEntity,
      Container.@Nullable Reader shortcut) {
    List<StoredRow.Field> plain = plainFields(row);
    List<FieldPath> nested = new ArrayList<>();
    if (isEntity) {
      collectNested(new FieldPath(List.of()), tool.row(), row, nested);
    }
    return new StoredRow(
        plain,
        nested,
        key.stream().map(FieldPath::property).toList(),
        tool.components(),
        isEntity ? promised(plain) : Set.of(),
        shortcut);
  }

  private static void collectNested(
      FieldPath path, ValueType declared, ValueType shown, List<FieldPath> nested) {
    if (declared instanceof ValueType.ArrayOf list
        && shown instanceof ValueType.ArrayOf items
        && path.steps().size() == 1) {
      if (items.item().isWrittenAsStored()) {
        nested.add(path);
      } else {
        collectNested(path, list.item(), items.item(), nested);
      }
    } else if (declared instanceof ValueType.Declared type
        && shown instanceof ValueType.Exposed object) {
      for (ValueType.Field field : object.fields()) {
        type.properties().get().stream()
            .filter(property -> property.name().equals(field.name()) && property.accessor() != null)
            .forEach(
                property ->
                    collectNested(path.then(property), property.type(), field.type(), nested));
      }
    } else if (path.steps().size() > 1
        && shown.isWrittenAsStored()
        && path.last().keyType() != null) {
      nested.add(path);
    }
  }

  private Set<String> promised(List<StoredRow.Field> plain) {
    List<String> names = new ArrayList<>(tool.attributes().pushDown());
    names.removeIf("*"::equals);
    Set<String> named = new HashSet<>();
    for (FieldPath path : paths.resolveAll(names, "pushDown")) {
      named.add(path.name());
      if (plain.stream().noneMatch(field -> field.name().equals(path.name()))) {
        findings.add(
            Problem.UNFIT_FIELD,
            tool.origin().attribute("pushDown"),
            "pushDown",
            path.name(),
            "is hidden or nested, or has a mask or a conversion, so a database can't compute with it");
      }
    }
    return named;
  }

  private void report(Method source, String returned, String reason) {
    findings.add(
        Problem.UNFIT_SOURCE, source.origin().or(tool.origin()), source.name(), returned, reason);
  }

  /** Java code may change any other value on its way, where the database would not. */
  private List<StoredRow.Field> plainFields(ValueType.Exposed row) {
    List<StoredRow.Field> plain = new ArrayList<>();
    for (ValueType.Field field : row.fields()) {
      for (Property property : tool.row().properties().get()) {
        TypeName type = property.keyType();
        if (property.name().equals(field.name())
            && type != null
            && field.type().isWrittenAsStored()) {
          plain.add(
              new StoredRow.Field(
                  field.name(),
                  property.javaName(),
                  field.accessor(),
                  unboxedIfDeclaredSo(property, type),
                  field.type() instanceof ValueType.EnumType));
        }
      }
    }
    return plain;
  }

  private TypeName unboxedIfDeclaredSo(Property property, TypeName boxed) {
    boolean isPrimitive =
        tool.components().stream()
            .anyMatch(
                component ->
                    component.javaName().equals(property.javaName())
                        && component.type().isPrimitive());
    return isPrimitive ? boxed.unbox() : boxed;
  }
}
