package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Constraint;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.FilterType;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the constants that declare a tool's filters, and the statements that bind them. */
final class FilterCode {
  /** What generated code itself declares in a tool's class and in its query. */
  private static final List<String> OWN_NAMES =
      List.of(
          "repository",
          "arguments",
          "offset",
          "limit",
          "pageIndex",
          "pageSize",
          "cursor",
          "afterKey",
          "fetched",
          "batch",
          "row",
          "index");

  private final Method method;
  private final ValueAdapters adapters;
  private final NameAllocator allocator = new NameAllocator();
  private final Map<Filter, String> constants = new LinkedHashMap<>();
  private final Map<Parameter, String> variables = new LinkedHashMap<>();

  FilterCode(Repository repository, Method method, Adapters adapters) {
    this.method = method;
    this.adapters = new ValueAdapters(adapters);
    OWN_NAMES.forEach(allocator::newName);
    // A variable hides a class or a package of the same name.
    List.of("java", "jakarta", "dev").forEach(allocator::newName);
    reserve(repository.name());
    for (Filter filter : method.filters()) {
      FilterType type = filter.type() instanceof FilterType.Many many ? many.item() : filter.type();
      if (type instanceof FilterType.Choice choice) {
        reserve(choice.type().type());
      }
    }
    for (Filter filter : method.filters()) {
      String constant = Names.snakeCase(filter.javaName()).toUpperCase(Locale.ROOT);
      constants.put(filter, allocator.newName(constant));
    }
    for (Parameter parameter : method.parameters(Role.Kind.FILTER)) {
      variables.put(parameter, allocator.newName(parameter.name()));
    }
  }

  private void reserve(ClassName type) {
    allocator.newName(type.topLevelClassName().simpleName());
    if (!type.packageName().isEmpty()) {
      allocator.newName(type.packageName().split("\\.", 2)[0]);
    }
  }

  List<CodeBlock> names() {
    return constants.values().stream().map(name -> CodeBlock.of("$L", name)).toList();
  }

  CodeBlock variable(Parameter parameter) {
    return CodeBlock.of("$L", variables.get(parameter));
  }

  List<FieldSpec> constants() {
    List<FieldSpec> fields = new ArrayList<>();
    constants.forEach(
        (filter, name) -> {
          TypeName type = ParameterizedTypeName.get(Api.FILTER, javaType(filter.type()));
          fields.add(
              FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                  .initializer(declaration(filter))
                  .build());
        });
    return fields;
  }

  private static CodeBlock declaration(Filter filter) {
    CodeBlock name = Code.string(filter.name());
    CodeBlock type = filterType(filter.type());
    if (filter.defaultValue() != null) {
      return CodeBlock.of(
          "$T.withDefault($L,$W$L,$W$L)",
          Api.FILTER,
          name,
          type,
          Code.string(filter.defaultValue()));
    }
    String factory = filter.required() ? "required" : "optional";
    return CodeBlock.of("$T.$L($L,$W$L)", Api.FILTER, factory, name, type);
  }

  private static TypeName javaType(FilterType type) {
    if (type instanceof FilterType.Many many) {
      ClassName collection = many.isSet() ? ClassName.get(Set.class) : ClassName.get(List.class);
      return ParameterizedTypeName.get(collection, javaType(many.item()));
    }
    return type instanceof FilterType.Choice choice
        ? choice.type().type()
        : ClassName.get(((FilterType.Single) type).scalar().javaClass());
  }

  private static CodeBlock filterType(FilterType type) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (type instanceof FilterType.Many many) {
      code.add(
          "$T.$L($L)", Api.FILTER_TYPE, many.isSet() ? "setOf" : "listOf", filterType(many.item()));
    } else if (type instanceof FilterType.Choice choice) {
      code.add("$T.enumOf($L)", Api.FILTER_TYPE, enumArguments(choice.type()));
    } else {
      code.add("$T.of($T.class)", Api.FILTER_TYPE, javaType(type));
    }
    type.constraints().forEach(constraint -> code.add(constraint(constraint)));
    return code.build();
  }

  private static CodeBlock enumArguments(ValueType.EnumType type) {
    if (!type.isRenamed()) {
      return CodeBlock.of("$T.values()", type.type());
    }
    return CodeBlock.of("$L,$W$L", Code.constants(type), Code.strings(type.names()));
  }

  private static CodeBlock constraint(Constraint constraint) {
    if (constraint instanceof Constraint.Minimum minimum) {
      return CodeBlock.of(minimum.inclusive() ? ".atLeast($S)" : ".above($S)", minimum.bound());
    }
    if (constraint instanceof Constraint.Maximum maximum) {
      return CodeBlock.of(maximum.inclusive() ? ".atMost($S)" : ".below($S)", maximum.bound());
    }
    if (constraint instanceof Constraint.Size size) {
      return size.max() == Integer.MAX_VALUE
          ? CodeBlock.of(".size($L, $T.MAX_VALUE)", size.min(), Integer.class)
          : CodeBlock.of(".size($L, $L)", size.min(), size.max());
    }
    return constraint instanceof Constraint.Matches matches
        ? CodeBlock.of(".matching($L, $L)", Code.string(matches.regex()), matches.flags())
        : CodeBlock.of(".notBlank()");
  }

  /** Returns a variable for each filter parameter, of its very type, so that no overload wins. */
  CodeBlock bindings() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Parameter parameter : method.parameters(Role.Kind.FILTER)) {
      code.add("$T $L = ", parameter.type(), variable(parameter));
      if (parameter instanceof Parameter.Single single) {
        code.add("$L;\n", value(single.filter()));
      } else if (parameter instanceof Parameter.Hidden) {
        code.add("null;\n");
      } else if (parameter instanceof Parameter.Supplied supplied) {
        code.add("$L;\n", value(supplied));
      } else if (parameter instanceof Parameter.Flattened group && group.isRecord()) {
        List<CodeBlock> components = group.parts().stream().map(this::component).toList();
        code.add("new $L($L);\n", constructor(group.type()), Code.argumentLines(components));
      } else if (parameter instanceof Parameter.Flattened bean) {
        code.add("new $L();\n", constructor(bean.type()));
        bean.parts().forEach(part -> set(variable(bean), part, code));
      }
    }
    return code.build();
  }

  private static CodeBlock constructor(TypeName type) {
    return type instanceof ParameterizedTypeName generic
        ? CodeBlock.of("$T<>", generic.rawType())
        : CodeBlock.of("$T", type);
  }

  private CodeBlock component(Parameter.Part part) {
    Filter filter = part.filter();
    if (filter != null) {
      return value(filter);
    }
    if (part.supplied() != null) {
      return value(part.supplied());
    }
    if (!part.type().isPrimitive()) {
      return CodeBlock.of("null");
    }
    if (part.type().equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("false");
    }
    return part.type().equals(TypeName.INT)
        ? CodeBlock.of("0")
        : CodeBlock.of("($T) 0", part.type());
  }

  /** An absent filter leaves the bean's own initial value. */
  private void set(CodeBlock bean, Parameter.Part part, CodeBlock.Builder code) {
    Filter filter = part.filter();
    boolean guarded = filter != null && filter.mayBeAbsent() && !filter.inOptional();
    if (guarded) {
      code.beginControlFlow("if (arguments.getOrNull($L) != null)", constants.get(filter));
    }
    code.add(
        part.setter().isMethod() ? "$L.$L($L);\n" : "$L.$L = $L;\n",
        bean,
        part.setter().name(),
        component(part));
    if (guarded) {
      code.endControlFlow();
    }
  }

  private static CodeBlock value(Parameter.Supplied supplied) {
    return supplied
        .converter()
        .call(CodeBlock.of(supplied.takesContext() ? "arguments.context()" : ""));
  }

  private CodeBlock value(Filter filter) {
    CodeBlock value =
        CodeBlock.of(
            filter.mayBeAbsent() ? "arguments.getOrNull($L)" : "arguments.get($L)",
            constants.get(filter));
    Filter.Incoming incoming = filter.conversion();
    if (incoming != null && incoming.ofItems()) {
      value =
          adapters.convertItems(
              value, incoming.converter(), ((FilterType.Many) filter.type()).isSet());
    } else if (incoming != null) {
      value =
          filter.mayBeAbsent()
              ? adapters.convert(value, incoming.converter())
              : incoming.converter().call(value);
    }
    if (filter.array() != null) {
      value = adapters.toArray(value, filter.array());
    }
    return filter.inOptional() ? CodeBlock.of("$T.ofNullable($L)", Optional.class, value) : value;
  }
}
