package dev.pagewright.processor.internal.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.annotations.internal.Defaults;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.BulletPart;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Relation;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Sorting;
import dev.pagewright.processor.internal.model.Term;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.schema.Listings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class of one tool: its filters, query, key, definition and registrations. */
final class ToolClass {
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

  TypeSpec write(ClassName name, WriterClasses writers, ClassName envelope) {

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
        .addMethod(writer("rowWriter", writers.writerOf(tool.row())));
    ClassName linkWriter = writers.linkWriterOf(tool);
    if (linkWriter != null) {
      type.addMethod(writer("linkWriter", linkWriter));
    }
    if (!tool.key().isEmpty() && tool.key().stream().allMatch(FieldPath::isPlain)) {
      type.addMethod(
          Code.override("key")
              .returns(Api.KEY)
              .addParameter(row, "row")
              .addCode("return $L;\n", QueryCode.keyOf(tool.key()))
              .build());
    }
    type.addMethod(target()).addMethod(definition(envelope));
    schemas
        .listings()
        .tools()
        .forEach((kind, listing) -> type.addMethod(registration(kind, listing)));
    return type.build();
  }

  private MethodSpec writer(String method, ClassName writer) {
    return Code.override(method)
        .returns(ParameterizedTypeName.get(Api.ROW_WRITER, row))
        .addCode("return $T.INSTANCE;\n", writer)
        .build();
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

  private MethodSpec registration(ToolKind kind, Listings.Listing listing) {
    List<CodeBlock> description =
        listing.description().merged(List.of()).stream()
            .map(part -> TextCode.of(part, Code::prose))
            .toList();
    CodeBlock code =
        CodeBlock.builder()
            .add(
                "return $T.of($>$>$L)",
                Api.REGISTRATION,
                Code.strings(List.of(listing.name(), listing.title())))
            .add("\n.readOnlyHint(true).destructiveHint(false).idempotentHint(true)")
            .add(".openWorldHint($L)", tool.attributes().openWorld())
            .add("\n.description($L)", Code.argumentLines(description))
            .add("\n.inputSchema($L)", schemas.input(kind, listing.schema()))
            .add("\n.build();\n$<$<")
            .build();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(SchemaClass.methodOf(kind))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(Api.REGISTRATION);
    if (listing.varies()) {
      method.addParameter(Api.OFFER, "offer");
    }
    return method.addCode(code).build();
  }

  private MethodSpec definition(ClassName envelope) {
    Listings listings = schemas.listings();
    Attributes attributes = tool.attributes();
    CodeBlock.Builder code = CodeBlock.builder();
    listings
        .tools()
        .forEach(
            (kind, listing) -> {
              String method = SchemaClass.methodOf(kind);
              String call = method + (listing.varies() ? "(offer)" : "()");
              if (kind == ToolKind.PAGE) {
                code.add(
                    "return $T.builder($L, $T.INSTANCE)$>$>", Api.TOOL_DEFINITION, call, envelope);
              } else {
                code.add("\n.$L($L)", method, call);
              }
            });
    code.add("\n.summary($L)", Code.string(listings.summary()));
    if (listings.outputSchema() != null) {
      code.add("\n.outputSchema($L)", schemas.output());
    } else {
      code.add("\n.rowLayout($L)", rowLayout());
    }
    if (!filters.names().isEmpty()) {
      code.add("\n.filters($L)", Code.arguments(filters.names()));
    }
    if (!(tool.paging() instanceof Paging.ByOffset paging)) {
      code.add("\n.pagedByCursor()");
    } else if (paging.maxOffset() != Defaults.MAX_OFFSET) {
      code.add("\n.maxOffset($LL)", paging.maxOffset());
    }
    if (attributes.defaultLimit() != Defaults.LIMIT
        || attributes.maxLimit() != Defaults.MAX_LIMIT) {
      code.add("\n.limits($L, $L)", attributes.defaultLimit(), attributes.maxLimit());
    }
    if (attributes.batchSize() != Defaults.BATCH_SIZE) {
      code.add("\n.batchSize($L)", attributes.batchSize());
    }
    addOrders(code);
    tool.links().relations().forEach(relation -> code.add("\n.relation($L)", link(relation)));
    for (Term term : tool.links().terms()) {
      code.add("\n.term($L,$W$L)", Code.string(term.name()), Code.prose(term.expression()));
    }
    if (!attributes.scopes().isEmpty()) {
      code.add("\n.scopes($L)", Code.strings(attributes.scopes()));
    }
    code.add("\n.build();\n$<$<");
    return Code.override("definition")
        .returns(Api.TOOL_DEFINITION)
        .addParameter(Api.OFFER, "offer")
        .addCode(code.build())
        .build();
  }

  private static CodeBlock link(Relation relation) {
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("$T.of($L)", Api.LINK, Code.strings(List.of(relation.name(), relation.tool())));
    if (!relation.from().isEmpty()) {
      code.add("$Z.fromFields($L)", Code.strings(relation.from()));
    }
    if (!relation.to().isEmpty()) {
      code.add("$Z.toFields($L)", Code.strings(relation.to()));
    }
    if (relation.unique()) {
      code.add("$Z.toOneRow()");
    }
    if (relation.entity() != null) {
      code.add("$Z.associationWith($T.class)", relation.entity());
    }
    return code.build();
  }

  private CodeBlock rowLayout() {
    if (tool.bullet().isEmpty()) {
      return tool.markdownFields().isEmpty()
          ? CodeBlock.of("$T.tableOfAllFields()", Api.ROW_LAYOUT)
          : CodeBlock.of("$T.table($L)", Api.ROW_LAYOUT, Code.strings(tool.markdownFields()));
    }
    CodeBlock.Builder code = CodeBlock.builder().add("$T.bullet()", Api.ROW_LAYOUT);
    for (BulletPart part : tool.bullet()) {
      code.add("$Z.$L($L)", part.isField() ? "field" : "markup", Code.string(part.text()));
    }
    return code.build();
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
}
