package dev.pagewright.processor.internal.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.CallSite;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.Converter;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Returns;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.Shape;
import dev.pagewright.processor.internal.model.StoredRow;
import dev.pagewright.processor.internal.model.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes a tool's {@code query}: the calls to the repository, as the runtime's lambdas. */
final class QueryCode {
  private final Repository repository;
  private final Tool tool;
  private final Method method;
  private final TypeName row;
  private final FilterCode filters;
  private final Adapters adapters;

  QueryCode(Repository repository, Tool tool, FilterCode filters, Adapters adapters) {
    this.repository = repository;
    this.tool = tool;
    this.method = tool.method();
    this.row = tool.row().type();
    this.filters = filters;
    this.adapters = adapters;
  }

  MethodSpec method() {
    List<CodeBlock> options = options();
    CodeBlock.Builder code = filters.bindings().toBuilder();
    code.add("return $T.<$T>$L(\n", Api.QUERY, row, tool.paging().factory());
    // A lambda that is followed by further calls stands one step further in.
    String lambda = options.isEmpty() ? "$>$>($L) -> $L)" : "$>$>$>$>($L) -> $L)$<$<";
    code.add(lambda, tool.paging().variables(), new Call(method, false).fetch());
    options.forEach(option -> code.add("\n$L", option));
    MethodSpec.Builder query =
        Code.override("query")
            .returns(ParameterizedTypeName.get(Api.QUERY, row))
            .addParameter(Api.ARGUMENTS, "arguments")
            .addCode(code.add(";\n$<$<").build());
    if (method.parameters().stream()
        .anyMatch(
            each -> each instanceof Parameter.Flattened || each instanceof Parameter.Supplied)) {
      query.addException(Exception.class);
    }
    return query.build();
  }

  /** Returns the calls that follow the one that makes the query. */
  private List<CodeBlock> options() {
    List<CodeBlock> options = new ArrayList<>();
    Method counter = tool.counter();
    if (counter != null) {
      options.add(CodeBlock.of(".countWith(() -> $L)", new Call(counter, false).result()));
    }
    Method streamer = tool.streamer();
    if (streamer != null) {
      Call all = new Call(streamer, false);
      options.add(
          all.isSource()
              ? CodeBlock.of(".scanAtSource(() -> $L)", all.source())
              : CodeBlock.of(".streamWith(() -> $L)", all.rows()));
    }
    StoredRow stored = tool.storedRow();
    if (stored != null && stored.shortcut() != null) {
      options.add(
          CodeBlock.of(".orAtSource(() -> $L)", stored.shortcut().write(new Call(method, false))));
    }
    if (tool.paging() instanceof Paging.Scroll scroll) {
      Call probe = new Call(method, true);
      options.add(
          scroll.goesBackward()
              ? CodeBlock.of(".probeBackwardWith((beforeKey, limit) -> $L)", probe.fetch())
              : CodeBlock.of(".probeWith((offset, limit) -> $L)", probe.rows()));
    }
    Parameter position = method.position();
    if (position != null
        && requireNonNull(position.role().shape()).limit() == Shape.Limit.OPTIONAL
        && method.parameters(Role.Kind.LIMIT).isEmpty()) {
      options.add(CodeBlock.of(".withoutLimit()"));
    }
    return options;
  }

  /** Returns the key of {@code row}. A null object on the way gives a null part. */
  static CodeBlock keyOf(List<FieldPath> fields) {
    List<CodeBlock> parts = new ArrayList<>();
    for (FieldPath field : fields) {
      CodeBlock value = CodeBlock.of("row");
      CodeBlock.Builder part = CodeBlock.builder();
      for (int i = 0; i < field.steps().size(); i++) {
        if (i > 0) {
          part.add("$L == null ? null : ", value);
        }
        value = Code.read(value, requireNonNull(field.steps().get(i).accessor()));
      }
      Converter converter = field.last().type().converter();
      if (converter != null) {
        part.add("$L == null ? null : ", value);
        value = converter.call(value);
      }
      parts.add(part.add(value).build());
    }
    return CodeBlock.of("$T.of($L)", Api.KEY, Code.arguments(parts));
  }

  /** One call to the tool's method or to a sibling. */
  private final class Call implements CallSite {
    private final Method called;
    private final boolean isProbe;

    Call(Method called, boolean isProbe) {
      this.called = called;
      this.isProbe = isProbe;
    }

    /** Returns the body of the lambda that fetches one batch. */
    CodeBlock fetch() {
      if (isSource()) {
        return source();
      }
      if (paging() instanceof Paging.Keyset keyset) {
        return CodeBlock.of(
            "$L\n$>$>.withKeys((row, index) -> $L)$<$<", batchOf(result()), keyOf(keyset.fields()));
      }
      CodeBlock statements = called.returns().container().reader().write(this);
      return statements == null
          ? rows()
          : CodeBlock.of(
              "{\n$>$T fetched = $L;\n$L$<}", called.returns().type(), result(), statements);
    }

    boolean isSource() {
      return called.returns().is(Container.Kind.SOURCE);
    }

    CodeBlock source() {
      return CodeBlock.of(
          "$L.sourceOf($Z$L)", called.returns().container().reader().write(this), result());
    }

    /** Returns a batch of the rows, as the runtime reads them by itself. */
    CodeBlock rows() {
      return called.returns().rowConverters().isEmpty()
          ? CodeBlock.of("$T.of($L)", Api.BATCH, result())
          : batchOf(result());
    }

    CodeBlock result() {
      CodeBlock receiver =
          called.isStatic() ? CodeBlock.of("$T", repository.name()) : CodeBlock.of("repository");
      List<CodeBlock> arguments = called.parameters().stream().map(this::argument).toList();
      CodeBlock call =
          CodeBlock.of(
              arguments.isEmpty() ? "$1L.$2L($3L)" : "$1L.$2L($Z$3L)",
              receiver,
              called.name(),
              Code.arguments(arguments));
      for (Returns.Step step : called.returns().steps()) {
        call =
            step instanceof Converter converter
                ? converter.call(CodeBlock.of("$Z$T.requireNonNull($Z$L)", Objects.class, call))
                : CodeBlock.of("await($L)", call);
      }
      return call;
    }

    private CodeBlock argument(Parameter parameter) {
      if (!(parameter instanceof Parameter.Built built)) {
        return parameter.role().argument().write(parameter, this);
      }
      CodeBlock inputs = Code.arguments(built.inputs().stream().map(this::argument).toList());
      return built.skipsNull()
          ? new ValueAdapters(adapters).convert(inputs, built.converter())
          : built.converter().call(inputs);
    }

    private CodeBlock batchOf(CodeBlock rows) {
      CodeBlock.Builder batch =
          CodeBlock.builder().add("$T.<$T>of($L)", Api.BATCH, called.returns().item(), rows);
      for (Converter converter : called.returns().rowConverters()) {
        batch.add("$Z.<$T>map($L)", converter.result(), converter.reference());
      }
      return batch.build();
    }

    @Override
    public Method method() {
      return called;
    }

    @Override
    public String toolName() {
      return tool.name();
    }

    @Override
    public StoredRow storedRow() {
      return requireNonNull(tool.storedRow());
    }

    @Override
    public List<FieldPath> storedLinks() {
      return tool.storedLinks();
    }

    @Override
    public Paging paging() {
      return tool.paging();
    }

    @Override
    public boolean isProbe() {
      return isProbe;
    }

    @Override
    public CodeBlock variable(Parameter parameter) {
      return filters.variable(parameter);
    }

    @Override
    public CodeBlock batch() {
      return batchOf(CodeBlock.of("fetched"));
    }

    @Override
    public CodeBlock helper(MethodSpec.Builder helper) {
      return adapters.add(helper);
    }
  }
}
