package dev.pagewright.processor.internal.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Sorting;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.schema.Listings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class of one tool: its filters, query, key and definition. */
final class ToolClass {
  // What the runtime assumes where the definition says nothing.
  private static final int DEFAULT_LIMIT = 20;
  private static final int MAX_LIMIT = 100;
  private static final int BATCH_SIZE = 1000;

  private final Repository repository;
  private final Tool tool;
  private final TypeName row;
  private final FilterCode filters;
  private final SchemaClass schemas;
  private final Adapters adapters;

  ToolClass(Repository repository, Tool tool, SchemaClass schemas, Adapters adapters) {
    this.repository = repository;
    this.tool = tool;
    this.row = tool.row().type();
    this.filters = new FilterCode(repository, tool.method(), adapters);
    this.schemas = schemas;
    this.adapters = adapters;
  }

  TypeSpec write(ClassName name, ClassName writer) {

    TypeSpec.Builder type =
        Code.nestedClass(name).superclass(ParameterizedTypeName.get(Api.GENERATED_TOOL, row));
    type.addFields(filters.constants())
        .addField(repository.type(), "repository", Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(repository.type(), "repository")
                .addCode("this.repository = repository;\n")
                .build())
        .addMethod(new QueryCode(repository, tool, filters, adapters).method())
        .addMethod(
            Code.override("rowWriter")
                .returns(ParameterizedTypeName.get(Api.ROW_WRITER, row))
                .addCode("return $T.INSTANCE;\n", writer)
                .build());
    if (!tool.key().isEmpty() && tool.key().stream().allMatch(FieldPath::isPlain)) {
      type.addMethod(
          Code.override("key")
              .returns(Api.KEY)
              .addParameter(row, "row")
              .addCode("return $L;\n", QueryCode.keyOf(tool.key()))
              .build());
    }
    return type.addMethod(target()).addMethod(definition()).build();
  }

  private MethodSpec target() {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.class, repository", repository.name()));
    Stream.of(tool.method(), tool.counter(), tool.streamer())
        .filter(Objects::nonNull)
        .forEach(method -> arguments.add(Code.string(signatureOf(method))));
    return Code.override("target")
        .returns(Api.TARGET)
        .addCode("return $T.of($L);\n", Api.TARGET, Code.argumentLines(arguments))
        .build();
  }

  private static String signatureOf(Method method) {
    return method.parameters().stream()
        .map(parameter -> simpleName(parameter.type()))
        .collect(joining(", ", method.name() + "(", ")"));
  }

  private static String simpleName(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return simpleName(array.componentType()) + "[]";
    }
    TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    return raw instanceof ClassName named
        ? named.simpleName()
        : raw.withoutAnnotations().toString();
  }

  private MethodSpec definition() {
    Listings listings = schemas.listings();
    Attributes attributes = tool.attributes();
    CodeBlock.Builder code = CodeBlock.builder();
    List<CodeBlock> page =
        List.of(
            Code.string(attributes.name()),
            Code.string(attributes.title()),
            Code.prose(listings.page().description()),
            schemas.constant("PAGE"));
    code.add("return $T.builder($>$>$L)", Api.TOOL_DEFINITION, Code.argumentLines(page));
    addCompanion(code, "aggregate", listings.aggregate(), schemas.constant("AGGREGATE"));
    addCompanion(code, "export", listings.export(), schemas.constant("EXPORT"));
    if (listings.outputSchema() != null) {
      code.add("\n.outputSchema($L)", schemas.constant("OUTPUT"));
    }
    if (!filters.names().isEmpty()) {
      code.add("\n.filters($L)", Code.arguments(filters.names()));
    }
    if (!(tool.paging() instanceof Paging.ByOffset paging)) {
      code.add("\n.pagedByCursor()");
    } else if (paging.maxOffset() != Integer.MAX_VALUE) {
      code.add("\n.maxOffset($LL)", paging.maxOffset());
    }
    if (attributes.defaultLimit() != DEFAULT_LIMIT || attributes.maxLimit() != MAX_LIMIT) {
      code.add("\n.limits($L, $L)", attributes.defaultLimit(), attributes.maxLimit());
    }
    if (attributes.batchSize() != BATCH_SIZE) {
      code.add("\n.batchSize($L)", attributes.batchSize());
    }
    if (!tool.markdownFields().isEmpty()) {
      code.add("\n.markdownFields($L)", Code.strings(tool.markdownFields()));
    }
    if (!tool.itemFormat().isEmpty()) {
      code.add("\n.itemFormat($L)", Code.string(tool.itemFormat()));
    }
    addOrders(code);
    if (attributes.openWorld()) {
      code.add("\n.openWorld()");
    }
    if (!attributes.scopes().isEmpty()) {
      code.add("\n.scopes($L)", Code.strings(attributes.scopes()));
    }
    code.add("\n.build();\n$<$<");
    return Code.override("definition").returns(Api.TOOL_DEFINITION).addCode(code.build()).build();
  }

  private void addOrders(CodeBlock.Builder code) {
    Sorting sorting = tool.sorting();
    sorting.sortable().forEach(path -> code.add("\n.sortable($L)", bothNames(path)));
    for (Sorting.Term term : sorting.byDefault()) {
      String direction = term.descending() ? "Descending" : "Ascending";
      code.add("\n.byDefault$L($L)", direction, bothNames(term.field()));
    }
    if (sorting.byServer()) {
      code.add("\n.sortedByServer()");
    }
    tool.key().forEach(path -> code.add("\n.key($L)", bothNames(path)));
    if (sorting.pagesByKey()) {
      code.add("\n.unordered()");
    }
    if (tool.hasEntityRows()) {
      code.add("\n.entityRows()");
      if (tool.paging() instanceof Paging.Numbered && !tool.method().hasCode()) {
        code.add("\n.anyPageSize()");
      }
    }
  }

  private static CodeBlock bothNames(FieldPath path) {
    return Code.strings(List.of(path.name(), path.property()));
  }

  private static void addCompanion(
      CodeBlock.Builder code, String method, Listings.@Nullable Listing listing, CodeBlock schema) {
    if (listing != null) {
      List<CodeBlock> arguments = List.of(Code.prose(listing.description()), schema);
      code.add("\n.$L($L)", method, Code.argumentLines(arguments));
    }
  }
}
