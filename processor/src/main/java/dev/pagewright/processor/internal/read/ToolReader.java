package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Returns;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.StoredRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @PaginatedTool} methods of one repository. */
final class ToolReader {
  private static final String REACTIVE_SESSION = "org.hibernate.reactive.mutiny.Mutiny";

  private final Mirrors mirrors;
  private final ValueTypeReader plainValues;
  private final Supplier<Boolean> snakeCaseColumns;
  private final TypeElement repository;
  private final MethodIndex methods;
  private final Finders finders;
  private final Findings findings;

  ToolReader(
      Mirrors mirrors,
      ValueTypeReader values,
      Supplier<Boolean> snakeCaseColumns,
      TypeElement repository,
      MethodIndex methods,
      Findings findings) {
    this.mirrors = mirrors;
    this.plainValues = values;
    this.snakeCaseColumns = snakeCaseColumns;
    this.repository = repository;
    this.methods = methods;
    this.finders = new Finders(mirrors, repository, methods);
    this.findings = findings;
  }

  /** Returns the tool, perhaps with faults; or null after reporting why its rows can't be told. */
  @Nullable DeclaredTool read(ToolDeclaration declaration) {
    MethodReader reader = readerOf(declaration.method(), declaration.annotated());
    int errors = findings.errorCount();
    AnnotationUse annotation =
        requireNonNull(Annotations.on(declaration.annotated()).get(PaginatedTool.class));
    if (annotation.isUnresolved()) {
      findings.add(Problem.UNRESOLVED_TYPE, reader.origin(), "@PaginatedTool", "a constant");
      return null;
    }
    LinkReader links = new LinkReader(declaration.annotated(), mirrors, reader.origin());
    if (links.isUnresolved()) {
      findings.add(
          Problem.UNRESOLVED_TYPE,
          reader.origin(),
          "@Relation, @Define or @Describe",
          "a constant");
      return null;
    }
    if (!isResolved(reader)) {
      return null;
    }
    Origin usesOrigin = reader.origin().attribute("uses");
    Set<TypeElement> used = UsedClasses.of(declaration, repository, mirrors, usesOrigin, findings);
    if (used == null) {
      return null;
    }
    Conversions conversions = new Conversions(mirrors, used, usesOrigin, findings);
    ValueTypeReader values = plainValues.with(conversions);
    ResultReader.Result result = resultOf(reader, conversions);
    Method method = reader.read(conversions, result.returns(), finders, findings);
    if (Writes.report(method, method.origin(), findings)) {
      return null;
    }
    if (method.obstacle() != null) {
      findings.add(Problem.UNCALLABLE_METHOD, method.origin(), method.name(), method.obstacle());
      return null;
    }
    List<Javadoc> docs = declaration.documented().stream().map(mirrors::javadocOf).toList();
    FilterChoice choices = new FilterChoice(annotation, links.meanings(), method.origin());
    FilterReader filters =
        new FilterReader(mirrors, values, conversions, choices, method.origin(), findings);
    method = method.withParameters(parameters(reader, method, conversions, filters, docs));
    filters.finish(method.name());
    TypeMirror row = rowOf(result.row(), method, reader.type().getReturnType());
    Attributes attributes = attributes(annotation, declaration, docs);
    List<Method> counters = siblings(attributes.countWith(), conversions);
    List<Method> streamers = siblings(attributes.streamWith(), conversions);
    Origin origin = method.origin();
    counters.forEach(
        each -> Writes.report(each, origin.attribute("countWith").or(each.origin()), findings));
    streamers.forEach(
        each -> Writes.report(each, origin.attribute("streamWith").or(each.origin()), findings));
    if (row == null || findings.awaitsTypes()) {
      return null;
    }
    ColumnReader columns = new ColumnReader(mirrors, values, snakeCaseColumns, row);
    return new DeclaredTool(
        attributes,
        links.relations(),
        links.terms(),
        links.meanings(),
        method,
        findings.errorCount() == errors,
        values.row(row, method.origin()),
        columns::columnOf,
        columns.isEntity(),
        columns.namedQueries(),
        componentsOf(row),
        counters,
        streamers,
        new Lazy<>(() -> finders.of(row)),
        methods.names(),
        name -> mirrors.elements().getTypeElement(name) != null);
  }

  private List<StoredRow.Component> componentsOf(TypeMirror row) {
    List<StoredRow.Component> components = new ArrayList<>();
    if (row instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement record) {
      for (RecordComponentElement component : record.getRecordComponents()) {
        TypeMirror type = component.asType();
        boolean isEnum =
            type instanceof DeclaredType named && named.asElement().getKind() == ElementKind.ENUM;
        TypeName name =
            Mirrors.hasTypeVariable(type) || mirrors.invisiblePart(type) != null
                ? ClassName.OBJECT
                : TypeNames.of(type);
        components.add(
            new StoredRow.Component(
                component.getSimpleName().toString(),
                name,
                isEnum && !name.equals(ClassName.OBJECT)));
      }
    }
    return components;
  }

  private MethodReader readerOf(ExecutableElement method, Element place) {
    return new MethodReader(mirrors, repository, method, methods.declarationsOf(method), place);
  }

  private boolean isResolved(MethodReader reader) {
    String missing = reader.missingType();
    if (missing != null) {
      String name = reader.element().getSimpleName() + "()";
      findings.add(Problem.UNRESOLVED_TYPE, reader.origin(), name, missing);
    }
    return missing == null;
  }

  private ResultReader.Result resultOf(MethodReader reader, Conversions conversions) {
    return new ResultReader(mirrors, conversions).read(reader.type().getReturnType());
  }

  private List<Method> siblings(String name, Conversions conversions) {
    List<Method> siblings = new ArrayList<>();
    for (List<ExecutableElement> declarations : methods.overloads(name)) {
      MethodReader reader = readerOf(declarations.get(0), declarations.get(0));
      if (isResolved(reader)) {
        siblings.add(
            reader.read(conversions, resultOf(reader, conversions).returns(), finders, findings));
      }
    }
    return siblings;
  }

  /**
   * For a result that needs a conversion, returns its likely rows, so that those are checked too.
   */
  private @Nullable TypeMirror rowOf(@Nullable TypeMirror row, Method method, TypeMirror returned) {
    Returns returns = method.returns();
    if (returns.is(Container.Kind.UNSUPPORTED) || returns.is(Container.Kind.COUNT)) {
      ForeignPage page = ForeignPage.of(returned, mirrors);
      findings.add(
          Problem.UNSUPPORTED_RETURN,
          method.origin(),
          method.name(),
          Names.display(returns.type()),
          page != null
              ? page.hint()
              : ConversionHints.ofResult(
                  returns.type(), mirrors.elements().getTypeElement(REACTIVE_SESSION) != null));
      return page == null
              || Mirrors.hasTypeVariable(page.row())
              || mirrors.invisiblePart(page.row()) != null
          ? null
          : page.row();
    }
    if (row == null || Mirrors.hasTypeVariable(row)) {
      String type = Names.display(returns.type());
      findings.add(Problem.UNKNOWN_ROW_TYPE, method.origin(), method.name(), type);
      return null;
    }
    String invisible = mirrors.invisiblePart(row);
    if (invisible != null) {
      findings.add(Problem.INACCESSIBLE_TYPE, method.origin(), invisible);
    }
    return invisible == null ? row : null;
  }

  private List<Parameter> parameters(
      MethodReader reader,
      Method method,
      Conversions conversions,
      FilterReader filters,
      List<Javadoc> docs) {
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < method.parameters().size(); i++) {
      Parameter parameter = method.parameters().get(i);
      TypeMirror type = reader.type().getParameterTypes().get(i);
      if (parameter instanceof Parameter.Built built && !built.skipsNull()) {
        ExecutableElement conversion = requireNonNull(conversions.to(type)).method();
        List<Parameter> inputs = new ArrayList<>();
        for (int j = 0; j < built.inputs().size(); j++) {
          VariableElement input = conversion.getParameters().get(j);
          inputs.add(
              withFilters(
                  built.inputs().get(j),
                  input,
                  input.asType(),
                  filters,
                  List.of(mirrors.javadocOf(conversion))));
        }
        parameters.add(built.from(inputs));
      } else {
        parameters.add(
            withFilters(parameter, reader.element().getParameters().get(i), type, filters, docs));
      }
    }
    return parameters;
  }

  /** A parameter that has a fault stays as it is. */
  private static Parameter withFilters(
      Parameter plain,
      VariableElement element,
      TypeMirror type,
      FilterReader filters,
      List<Javadoc> docs) {
    return plain.role().kind() == Role.Kind.FILTER
        ? requireNonNullElse(
            filters.read(element, type, first(docs, doc -> doc.parameter(plain.name()))), plain)
        : plain;
  }

  private static String first(List<Javadoc> docs, Function<Javadoc, String> part) {
    return Names.firstOf(docs.stream().map(part).toArray(String[]::new));
  }

  private static Attributes attributes(
      AnnotationUse tool, ToolDeclaration declaration, List<Javadoc> docs) {
    String name = Names.firstOf(tool.string("name"), declaration.name());
    int maxLimit = tool.integer("maxLimit");
    int defaultLimit = tool.integer("defaultLimit");
    return new Attributes(
        name,
        Names.firstOf(tool.string("title"), Names.title(name)),
        Names.firstOf(
            tool.string("description").strip(),
            Annotations.on(declaration.annotated()).descriptionOr(first(docs, Javadoc::text))),
        tool.written("defaultLimit") == null
            ? Math.max(1, Math.min(defaultLimit, maxLimit))
            : defaultLimit,
        maxLimit,
        tool.integer("batchSize"),
        tool.string("countWith"),
        tool.string("streamWith"),
        tool.strings("fields"),
        tool.strings("hiddenFields"),
        tool.strings("markdownFields"),
        tool.string("itemFormat"),
        tool.strings("sortable"),
        tool.strings("defaultSort"),
        tool.strings("key"),
        tool.strings("pushDown"),
        tool.flag("export"),
        tool.flag("aggregate"),
        tool.flag("structured"),
        tool.flag("openWorld"),
        tool.strings("scopes"));
  }
}
