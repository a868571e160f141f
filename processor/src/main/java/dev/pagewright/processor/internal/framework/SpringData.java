package dev.pagewright.processor.internal.framework;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.CallSite;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.Shape;
import dev.pagewright.processor.internal.model.StoredRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spring Data's {@code Pageable}, {@code ScrollPosition}, {@code Sort} and their results. */
final class SpringData implements PagingFramework {
  private static final String DOMAIN = "org.springframework.data.domain";
  private static final ClassName PAGE_REQUEST = ClassName.get(DOMAIN, "PageRequest");
  private static final ClassName LIMIT = ClassName.get(DOMAIN, "Limit");
  private static final ClassName SORT = ClassName.get(DOMAIN, "Sort");
  private static final ClassName POSITION = ClassName.get(DOMAIN, "ScrollPosition");
  private static final ClassName KEYSET = ClassName.get(DOMAIN, "KeysetScrollPosition");
  private static final ClassName OFFSET = ClassName.get(DOMAIN, "OffsetScrollPosition");
  private static final ClassName JPA_SORT =
      ClassName.get("org.springframework.data.jpa.domain", "JpaSort");

  private static final Role PAGEABLE =
      Role.position(
              new Shape(
                  "a Pageable",
                  Shape.Limit.IN_POSITION,
                  "a Page, a Slice or a List",
                  true,
                  method -> new Paging.Numbered(Paging.MAX_ONE_BASED_INT)),
              SpringData::pageRequest)
          .carryingSort();
  private static final Role BY_ANY = scrolling(new Paging.Scroll(true), SpringData::anyPosition);
  private static final Role BY_KEYSET = scrolling(new Paging.Scroll(true), SpringData::keysetAfter);
  private static final Role BY_OFFSET =
      scrolling(new Paging.OffsetWindow(), SpringData::positionAt);

  /** The Spring Boot starter runs it. */
  static final Container SPECIFICATION =
      new Container(Container.Kind.SOURCE, List.of(), "", SpringData::attributes);

  static final ClassName ATTRIBUTES = ClassName.get("dev.pagewright.spring", "JpaAttributes");

  @Override
  public Map<String, Role> roles() {
    return Map.ofEntries(
        Map.entry(DOMAIN + ".Pageable", PAGEABLE),
        Map.entry(PAGE_REQUEST.canonicalName(), PAGEABLE),
        Map.entry(POSITION.canonicalName(), BY_ANY),
        Map.entry(KEYSET.canonicalName(), BY_KEYSET),
        Map.entry(OFFSET.canonicalName(), BY_OFFSET),
        Map.entry(LIMIT.canonicalName(), Role.of(Role.Kind.LIMIT, SpringData::limit)),
        Map.entry(SORT.canonicalName(), Role.of(Role.Kind.SORT, SpringData::sort)));
  }

  @Override
  public List<Map.Entry<String, Container>> containers() {
    return List.of(
        Map.entry(DOMAIN + ".Page", page("withAdjustedTotal(fetched.getTotalElements())")),
        Map.entry(DOMAIN + ".Slice", page("withMore(fetched.hasNext())")),
        Map.entry(
            DOMAIN + ".Window",
            new Container(
                Container.Kind.CURSOR_PAGE,
                List.of(BY_ANY, BY_KEYSET, BY_OFFSET),
                "a ScrollPosition and a Limit",
                SpringData::window)),
        Map.entry("org.springframework.data.jpa.domain.Specification", SPECIFICATION));
  }

  @Override
  public List<String> repositories() {
    return List.of("org.springframework.data.repository.Repository");
  }

  @Override
  public List<String> nativeQueries() {
    return List.of("org.springframework.data.jpa.repository.Query");
  }

  private static Container page(String more) {
    return new Container(
        Container.Kind.PAGE,
        List.of(PAGEABLE, PlainJava.PAGE_NUMBER),
        "a Pageable",
        call -> CodeBlock.of("return $L.$L;\n", call.batch(), more));
  }

  private static Role scrolling(Paging paging, Function<CallSite, CodeBlock> position) {
    return Role.position(
        new Shape("a ScrollPosition", Shape.Limit.OPTIONAL, "a Window", false, method -> paging),
        (parameter, call) -> position.apply(call));
  }

  private static CodeBlock pageRequest(Parameter parameter, CallSite call) {
    return CodeBlock.of(
        "$T.of($T.toIntExact(pageIndex), pageSize,$W$L)",
        PAGE_REQUEST,
        Math.class,
        sort(parameter, call));
  }

  private static CodeBlock limit(Parameter parameter, CallSite call) {
    return CodeBlock.of("$T.of($L)", LIMIT, call.limit());
  }

  private static CodeBlock sort(Parameter parameter, CallSite call) {
    if (parameter instanceof Parameter.SortByColumns sort) {
      return nativeSort(sort.columns(), call);
    }
    ClassName order = SORT.nestedClass("Order");
    return SortAdapter.call(
        call, MethodSpec.methodBuilder("sortOf").returns(SORT), order, order, SORT);
  }

  private static CodeBlock nativeSort(Map<String, String> columns, CallSite call) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("nativeSortOf")
            .addJavadoc(
                "Only the SQL in {@code columns} reaches the query, never a caller's text.\n")
            .returns(SORT)
            .addParameter(Api.SORT_ORDER, "sort")
            .addParameter(
                ParameterizedTypeName.get(Map.class, String.class, String.class), "columns")
            .addCode("$1T sorted = $1T.unsorted();\n", SORT)
            .beginControlFlow("for ($T term : sort.terms())", Api.SORT_TERM)
            .beginControlFlow("if (columns.containsKey(term.field()))")
            .addCode(
                "$1T direction = term.descending() ? $1T.DESC : $1T.ASC;\n",
                SORT.nestedClass("Direction"))
            .addCode(
                "sorted = sorted.and($T.unsafe(direction, columns.get(term.field())));\n", JPA_SORT)
            .endControlFlow()
            .endControlFlow()
            .addCode("return sorted;\n");
    List<CodeBlock> entries = new ArrayList<>();
    columns.forEach(
        (field, sql) ->
            entries.add(
                CodeBlock.of("$T.entry($L)", Map.class, Code.strings(List.of(field, sql)))));
    return CodeBlock.of(
        "$L(arguments.sort(),$W$T.ofEntries($L))",
        call.helper(method),
        Map.class,
        Code.argumentLines(entries));
  }

  private static CodeBlock anyPosition(CallSite call) {
    if (call.isProbe()) {
      return keysetBefore(call);
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("positionAfter")
            .returns(POSITION)
            .addParameter(Api.KEY, "afterKey")
            .addCode("return afterKey != null && afterKey.names().isEmpty()\n$>$>")
            .addCode("? $T.offset($T.part(afterKey, 0, $T.class))\n", POSITION, Api.KEY, Long.class)
            .addCode(": $L;\n$<$<", keysetAfter(call));
    return CodeBlock.of("$L(afterKey)", call.helper(method));
  }

  /**
   * A probe never sends an offset: Spring Data JPA 4 would cache that query, and from then on use
   * it for the method's keysets too.
   */
  private static CodeBlock keysetBefore(CallSite call) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("keysetBefore")
            .returns(KEYSET)
            .addParameter(Api.KEY, "key")
            .addCode(
                "return $T.backward(key == null ? $T.of() : key.toMap());\n", POSITION, Map.class);
    return CodeBlock.of("$L(beforeKey)", call.helper(method));
  }

  private static CodeBlock keysetAfter(CallSite call) {
    if (call.isProbe()) {
      return keysetBefore(call);
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("keysetAfter")
            .returns(KEYSET)
            .addParameter(Api.KEY, "key")
            .addCode("return key == null ? $1T.keyset() : $1T.forward(key.toMap());\n", POSITION);
    return CodeBlock.of("$L(afterKey)", call.helper(method));
  }

  private static CodeBlock positionAt(CallSite call) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("positionAt")
            .returns(OFFSET)
            .addParameter(TypeName.LONG, "offset")
            .addComment("A position names the row before the window.")
            .addCode("return offset == 0 ? $1T.offset() : $1T.offset(offset - 1);\n", POSITION);
    return CodeBlock.of("$L(offset)", call.helper(method));
  }

  private static @Nullable CodeBlock window(CallSite call) {
    if (call.paging() instanceof Paging.OffsetWindow) {
      return null;
    }
    MethodSpec.Builder keyOf =
        MethodSpec.methodBuilder("keyOf")
            .returns(Api.KEY)
            .addParameter(POSITION, "position")
            .addCode("return position instanceof $T keyset\n$>$>", KEYSET)
            .addCode("? $T.named(keyset.getKeys())\n", Api.KEY)
            .addCode(": $T.of((($T) position).getOffset());\n$<$<", Api.KEY, OFFSET);
    return CodeBlock.of(
        "return $L\n    .withKeys((row, index) -> $L(fetched.positionAt(index)));\n",
        call.batch(),
        call.helper(keyOf));
  }

  /** Only the running application can tell. */
  static boolean mayBeStockFindAll(DeclaredTool tool) {
    Method method = tool.method();
    return tool.hasEntityRows()
        && method.name().equals("findAll")
        && !method.hasCode()
        && method.parameters().size() == 1
        && method.has(PAGEABLE)
        && method.returns().is(Container.Kind.PAGE)
        && method.returns().steps().isEmpty()
        && method.returns().rowConverters().isEmpty()
        && method.annotations().query().isEmpty()
        && tool.attributes().countWith().isEmpty()
        && tool.isOnClassPath().test(ATTRIBUTES.canonicalName())
        && tool.isOnClassPath().test(JPA_SORT.canonicalName());
  }

  static CodeBlock allEntities(CallSite call) {
    return CodeBlock.of("$L.sourceOfAll(repository, repository::findAll)", attributes(call));
  }

  private static CodeBlock attributes(CallSite call) {
    TypeName entity = call.method().returns().row();
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "return $T.withKey($T.class, $L)$>$>",
        ATTRIBUTES,
        entity,
        Code.strings(call.storedRow().key()));
    for (StoredRow.Field field : call.storedRow().fields()) {
      List<String> names = new ArrayList<>(List.of(field.name(), field.javaName()));
      boolean isNamed = call.storedRow().named().contains(field.name());
      if (!isNamed) {
        names.add(field.accessor().display());
      }
      code.add("\n.$L($L)", isNamed ? "field" : "fieldIfUnchanged", Code.strings(names));
    }
    Map<String, FieldPath> nested = new LinkedHashMap<>();
    Stream.concat(call.storedRow().nested().stream(), call.storedLinks().stream())
        .forEach(path -> nested.put(path.name(), path));
    for (FieldPath path : nested.values()) {
      code.add(
          "\n.fieldIfUnchanged($L)",
          Code.strings(List.of(path.name(), path.property(), String.join(".", path.accessors()))));
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("attributesOf" + Names.pascalCase(call.toolName()))
            .returns(ParameterizedTypeName.get(ATTRIBUTES, entity))
            .addCode(code.add(";\n$<$<").build());
    return CodeBlock.of("$L()", call.helper(method));
  }

  @Override
  public List<Widening> widenings() {
    String domain = "org.springframework.data.jpa.domain.";
    return List.of(
        new Widening(domain + "PredicateSpecification", domain + "Specification", "where"));
  }
}
