package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.annotations.Arg;
import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.FilterScalar;
import dev.pagewright.processor.internal.model.FilterType;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.NamedValue;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.read.ConstraintReader.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of one method that are filters, and flattens records and beans. */
final class FilterReader {

  private static final Set<String> NOT_NULL =
      Set.of("NotNull", "NonNull", "Nonnull", "NotBlank", "NotEmpty");
  private static final String SET = "java.util.Set";
  private static final Set<String> LISTS =
      Set.of("java.util.List", "java.util.Collection", "java.lang.Iterable");

  private final Mirrors mirrors;
  private final ValueTypeReader values;
  private final Conversions conversions;
  private final FilterChoice choices;
  private final Origin methodOrigin;
  private final Findings findings;

  /** The properties that no caller can send. One {@code hiddenFilters} takes out all of them. */
  private final List<Source> unsendable = new ArrayList<>();

  FilterReader(
      Mirrors mirrors,
      ValueTypeReader values,
      Conversions conversions,
      FilterChoice choices,
      Origin methodOrigin,
      Findings findings) {
    this.mirrors = mirrors;
    this.values = values;
    this.conversions = conversions;
    this.choices = choices;
    this.methodOrigin = methodOrigin;
    this.findings = findings;
  }

  /**
   * A parameter or property that is to become a filter.
   *
   * @param type its type, with type variables filled in
   * @param written its type as written, which alone is sure to have the type annotations
   * @param isProperty whether it is one of a record or a bean
   */
  private record Source(
      String name,
      Element element,
      TypeMirror type,
      TypeMirror written,
      Annotations annotations,
      String description,
      FilterChoice.Choice choice,
      boolean isProperty,
      boolean optionalByDefault,
      boolean deprecated) {}

  /** Returns the parameter, or null after reporting why it can't be a filter. */
  @Nullable Parameter read(VariableElement parameter, TypeMirror type, String javadoc) {
    String name = parameter.getSimpleName().toString();
    Annotations annotations = Annotations.on(List.of(parameter, parameter.asType()));
    Conversions.Match match = conversions.to(type);
    if (match != null && match.kind() != Conversions.Kind.VALUE) {
      if (match.kind() == Conversions.Kind.BUILD) {
        unsupported(name, type, originOf(parameter));
      }
      return supplied(name, type, match, originOf(parameter));
    }
    FilterChoice.Choice choice = choiceOf(name, annotations);
    if (choice.isHidden()) {
      return hidden(parameter, type, annotations);
    }
    if (match == null && isFlattened(type)) {
      if (annotations.get(Arg.class) != null) {
        findings.add(Problem.ARG_ON_FLATTENED, originOf(parameter), name);
      }
      Parameter flattened = flatten(parameter, (DeclaredType) type);
      if (flattened != null) {
        checkNotAnIdentity(parameter, type);
      }
      return flattened;
    }
    String description = annotations.descriptionOr(javadoc);
    Filter filter =
        filter(
            new Source(
                name,
                parameter,
                type,
                parameter.asType(),
                annotations,
                description,
                choice,
                false,
                false,
                false));
    return filter == null
        ? null
        : new Parameter.Single(name, TypeNames.of(type), filter, filter.origin());
  }

  /** Reports what can only be told once every parameter is read. */
  void finish(String method) {
    choices.checkNames(method, findings);
    String hidden =
        choices.hiddenWith(
            unsendable.stream()
                .map(source -> wireNameOf(source.name(), source.annotations()))
                .toList());
    for (Source source : unsendable) {
      findings.add(
          Problem.UNSUPPORTED_PROPERTY,
          originOf(source.element()),
          source.name(),
          Names.display(TypeNames.of(source.type())),
          hidden,
          hintFor(source.type()));
    }
  }

  private FilterChoice.Choice choiceOf(String name, Annotations annotations) {
    return choices.of(name, wireNameOf(name, annotations));
  }

  private static String wireNameOf(String name, Annotations annotations) {
    AnnotationUse arg = annotations.get(Arg.class);
    return Names.firstOf(
        arg == null ? "" : arg.string("name"), Jackson.name(annotations), Names.snakeCase(name));
  }

  private Parameter hidden(VariableElement parameter, TypeMirror type, Annotations annotations) {
    String name = parameter.getSimpleName().toString();
    String sign =
        annotations.isNullable()
            ? Identities.signOf(name, annotations)
            : Identities.signOfRequired(name, annotations);
    if (type.getKind().isPrimitive()) {
      findings.add(Problem.HIDDEN_PRIMITIVE, originOf(parameter), name, type);
    } else if (sign != null) {
      findings.add(Problem.HIDDEN_IDENTITY, originOf(parameter), name, sign);
    }
    return new Parameter.Hidden(name, TypeNames.of(type), originOf(parameter));
  }

  /** A record or bean becomes filters unasked, also where it says who is calling. */
  private void checkNotAnIdentity(VariableElement parameter, TypeMirror type) {
    List<? extends VariableElement> all =
        ((ExecutableElement) requireNonNull(parameter.getEnclosingElement())).getParameters();
    String supplier =
        conversions.supplierOfSubtype(type, all.stream().map(Element::asType).toList());
    TypeName name = TypeNames.of(type);
    String sign =
        Identities.signOf(parameter.getSimpleName().toString(), Annotations.on(parameter));
    if (supplier != null) {
      sign = supplier + " seems meant for it; a supplier fills only its exact type";
    } else if (Identities.isType(Names.simpleName(name))) {
      sign = "a " + Names.display(name) + " seems to say who is calling";
    }
    if (sign != null) {
      findings.add(
          Problem.CHOSEN_BY_CALLER,
          originOf(parameter),
          parameter.getSimpleName(),
          sign,
          ConversionHints.ofSupplied(name));
    }
  }

  /** Returns null if the method is no supplier. */
  private static Parameter.@Nullable Supplied supplied(
      String name, TypeMirror type, Conversions.@Nullable Match match, Origin origin) {
    return match == null || match.kind() != Conversions.Kind.SUPPLY
        ? null
        : new Parameter.Supplied(
            name,
            TypeNames.of(type),
            match.converter(),
            !match.method().getParameters().isEmpty(),
            origin);
  }

  private boolean isFlattened(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED || Mirrors.isJdk(Mirrors.elementOf(type))) {
      return false;
    }
    TypeElement element = Mirrors.elementOf(type);
    return element.getKind() == ElementKind.RECORD
        || (element.getKind() == ElementKind.CLASS && !mirrors.isA(type, "java.lang.Iterable"));
  }

  private @Nullable Parameter flatten(VariableElement parameter, DeclaredType type) {
    String name = parameter.getSimpleName().toString();
    Origin origin = originOf(parameter);
    TypeElement element = Mirrors.elementOf(type);
    String awaited = mirrors.awaitedBy(element);
    if (awaited != null) {
      findings.add(Problem.UNRESOLVED_TYPE, origin, name, awaited);
      return null;
    }
    boolean isRecord = element.getKind() == ElementKind.RECORD;
    Annotations annotations = values.annotationsOf(element);
    constraintsOf(name, parameter).read(annotations, Subject.OTHER);
    Mask mask = Jackson.inputMask(annotations);
    List<Parameter.Part> parts = new ArrayList<>();
    Set<String> filterNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    boolean isExample = !isRecord && isExampleOfARow(parameter, type);
    int settable = 0;
    for (Member member : values.membersOf(element)) {
      Element target = isRecord ? componentOf(member) : setterOf(member);
      if (target == null) {
        continue;
      }
      boolean isClosed =
          Jackson.hidesFromInput(member.annotations())
              || mask.hides(member.wireName(), member.name());
      FilterChoice.Choice choice = isClosed ? null : choiceOf(member.name(), member.annotations());
      boolean isFilter = choice != null && choice.isChosen() && !choice.isHidden();
      Parameter.Part part =
          part(
              type,
              member,
              target,
              choice == null || !isFilter ? null : choice.optionalIf(isExample));
      if (isRecord || isFilter || part.supplied() != null) {
        parts.add(part);
      }
      if (isFilter) {
        filterNames.addAll(List.of(member.name(), member.javaName()));
      }
      settable += isRecord || !isClosed || part.supplied() != null ? 1 : 0;
    }
    boolean constructible = mirrors.isConstructible(element, isRecord ? parts.size() : 0);
    if (!constructible || settable == 0 || Mirrors.hasTypeVariable(type)) {
      unsupported(name, type, origin);
      return null;
    }
    List<NamedValue> others = new ArrayList<>(NamedValues.of(type, mirrors));
    others.removeIf(value -> filterNames.contains(value.name()));
    return new Parameter.Flattened(name, TypeNames.of(type), isRecord, parts, others, origin);
  }

  /** Such a class has {@code @NotNull} for the rows that it saves, and not for a search. */
  private boolean isExampleOfARow(VariableElement parameter, DeclaredType type) {
    TypeMirror result =
        ((ExecutableElement) requireNonNull(parameter.getEnclosingElement())).getReturnType();
    return !Annotations.on(parameter).hasNamed(Set.of("Valid", "Validated"))
        && result instanceof DeclaredType rows
        && rows.getTypeArguments().stream().anyMatch(row -> mirrors.types().isSameType(row, type));
  }

  private static @Nullable Element componentOf(Member member) {
    return member.isComponent() ? member.element() : null;
  }

  private @Nullable Element setterOf(Member member) {
    ExecutableElement setter = member.setter();
    VariableElement field = member.field();
    if (setter != null && mirrors.isVisible(setter)) {
      return setter;
    }
    return field != null
            && field.getModifiers().contains(Modifier.PUBLIC)
            && !field.getModifiers().contains(Modifier.FINAL)
        ? field
        : null;
  }

  /** Takes in {@code choice} null for a property that is no filter. */
  private Parameter.Part part(
      DeclaredType owner, Member member, Element target, FilterChoice.@Nullable Choice choice) {
    TypeMirror type = mirrors.memberType(owner, target);
    boolean isMethod = target.getKind() == ElementKind.METHOD;
    if (isMethod) {
      type = ((ExecutableType) type).getParameterTypes().get(0);
    }
    VariableElement field = member.field();
    Accessor setter = new Accessor(target.getSimpleName().toString(), isMethod);
    Parameter.Supplied supplied =
        supplied(member.name(), type, conversions.to(type), originOf(member.element()));
    Filter filter =
        choice == null || supplied != null
            ? null
            : filter(
                new Source(
                    member.name(),
                    member.element(),
                    type,
                    field == null ? type : field.asType(),
                    member.annotations(),
                    member.description(),
                    choice,
                    true,
                    !member.isComponent(),
                    mirrors.elements().isDeprecated(target)));
    return new Parameter.Part(TypeNames.of(type), setter, filter, supplied);
  }

  private @Nullable Filter filter(Source source) {
    Origin origin = originOf(source.element());
    AnnotationUse arg = source.annotations().get(Arg.class);
    String missing = Mirrors.missingPart(source.type());
    if (missing != null || (arg != null && arg.isUnresolved())) {
      findings.add(
          Problem.UNRESOLVED_TYPE,
          origin,
          source.name(),
          requireNonNullElse(missing, "a constant"));
      return null;
    }
    boolean inOptional = Mirrors.nameOf(source.type()).equals("java.util.Optional");
    TypeMirror type = inOptional ? argumentOf(source.type()) : source.type();
    TypeMirror written = inOptional ? argumentOf(source.written()) : source.written();
    List<AnnotationUse> all = new ArrayList<>(source.annotations().all());
    all.addAll(Annotations.on(written).all());
    ConstraintReader constraints = constraintsOf(source.name(), source.element());
    Filter.Incoming incoming = incoming(type);
    FilterType filterType = typeOf(type, written, new Annotations(all), constraints);
    if (filterType == null) {
      if (source.isProperty()) {
        unsendable.add(source);
      } else {
        unsupported(source.name(), source.type(), origin);
      }
      return null;
    }
    String invisible = mirrors.invisiblePart(type);
    if (invisible != null) {
      findings.add(Problem.INACCESSIBLE_TYPE, origin, invisible);
    }
    boolean hasDefault = arg != null && !arg.string("defaultValue").isEmpty();
    // A primitive that the name of all takes in could only be an error.
    boolean isMadeOptional =
        source.choice().isOptional()
            && !(type.getKind().isPrimitive() && choices.makesAllOptional());
    boolean optional = inOptional || hasDefault || isMadeOptional || isOptional(source, arg);
    String sign =
        optional || source.isProperty()
            ? Identities.signOf(source.name(), source.annotations())
            : Identities.signOfRequired(source.name(), source.annotations());
    if (sign != null) {
      // A supplier can't give text, a number or an enum.
      String fix =
          incoming == null
              ? "annotate a wrapper that takes a ToolContext, and sets the value from that."
              : ConversionHints.ofSupplied(TypeNames.of(type));
      findings.add(Problem.CHOSEN_BY_CALLER, origin, source.name(), sign, fix);
    }
    if (optional && !hasDefault && !source.optionalByDefault() && type.getKind().isPrimitive()) {
      TypeName primitive = TypeNames.of(type);
      findings.add(
          Problem.OPTIONAL_PRIMITIVE,
          origin,
          source.name(),
          primitive,
          Names.display(primitive.box()));
    }
    return new Filter(
        wireNameOf(source.name(), source.annotations()),
        source.name(),
        Names.firstOf(
            source.choice().description(),
            arg == null ? "" : arg.string("description"),
            source.description()),
        filterType,
        inOptional,
        incoming,
        isArray(type) ? (ArrayTypeName) TypeNames.of(type) : null,
        !optional,
        arg != null && hasDefault ? arg.string("defaultValue") : null,
        arg != null,
        source.deprecated() || mirrors.isDeprecated(type),
        origin);
  }

  private Filter.@Nullable Incoming incoming(TypeMirror type) {
    Conversions.Match whole = conversions.to(type);
    Conversions.Match match =
        whole == null && isMany(type) ? conversions.to(argumentOf(type)) : whole;
    return match == null ? null : new Filter.Incoming(match.converter(), whole == null);
  }

  /** An array of bytes or chars is one value, and one of a generic type can't be made. */
  private boolean isArray(TypeMirror type) {
    return type instanceof ArrayType array
        && conversions.to(type) == null
        && !Set.of(TypeKind.BYTE, TypeKind.CHAR).contains(array.getComponentType().getKind())
        && !(TypeNames.of(array.getComponentType()) instanceof ParameterizedTypeName);
  }

  private boolean isMany(TypeMirror type) {
    String name = Mirrors.nameOf(type);
    return isArray(type)
        || ((name.equals(SET) || LISTS.contains(name))
            && !((DeclaredType) type).getTypeArguments().isEmpty());
  }

  private boolean isOptional(Source source, @Nullable AnnotationUse arg) {
    if ((arg != null && arg.flag("optional")) || source.annotations().isNullable()) {
      return true;
    }
    boolean mayBeNullable =
        !source.type().getKind().isPrimitive()
            && !mirrors.sources().showsTypeAnnotations(source.element());
    return (source.optionalByDefault() || mayBeNullable)
        && !source.annotations().hasNamed(NOT_NULL);
  }

  private @Nullable FilterType typeOf(
      TypeMirror type, TypeMirror written, Annotations annotations, ConstraintReader constraints) {
    Conversions.Match match = conversions.to(type);
    if (match != null) {
      return match.kind() == Conversions.Kind.VALUE
          ? sentFor(match.parameter(), annotations, constraints)
          : null;
    }
    String name = Mirrors.nameOf(mirrors.boxed(type));
    FilterScalar scalar = FilterScalar.of(name);
    if (scalar != null) {
      Subject subject = scalar == FilterScalar.STRING ? Subject.TEXT : Subject.OTHER;
      return new FilterType.Single(
          scalar, constraints.read(annotations, scalar.isNumber() ? Subject.NUMBER : subject));
    }
    if (type.getKind() == TypeKind.DECLARED
        && Mirrors.elementOf(type).getKind() == ElementKind.ENUM) {
      constraints.read(annotations, Subject.OTHER);
      ValueType.EnumType choices = ValueTypeReader.enumOf(Mirrors.elementOf(type));
      return choices.constants().isEmpty() ? null : new FilterType.Choice(choices);
    }
    if (!isMany(type)) {
      return null;
    }
    TypeMirror writtenItem = argumentOf(written);
    FilterType item =
        typeOf(argumentOf(type), writtenItem, Annotations.on(writtenItem), constraints);
    return item == null || item instanceof FilterType.Many
        ? null
        : new FilterType.Many(
            name.equals(SET), item, constraints.read(annotations, Subject.COLLECTION));
  }

  /** Returns what callers send for a conversion, whose own constraints hold too. */
  private @Nullable FilterType sentFor(
      VariableElement parameter, Annotations annotations, ConstraintReader constraints) {
    List<AnnotationUse> all = new ArrayList<>(annotations.all());
    all.addAll(Annotations.on(List.of(parameter, parameter.asType())).all());
    return typeOf(parameter.asType(), parameter.asType(), new Annotations(all), constraints);
  }

  /** Returns the only type argument or an array's item, or else the type itself. */
  private TypeMirror argumentOf(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return array.getComponentType();
    }
    return type instanceof DeclaredType declared && declared.getTypeArguments().size() == 1
        ? mirrors.withoutWildcard(declared.getTypeArguments().get(0))
        : type;
  }

  private ConstraintReader constraintsOf(String name, Element element) {
    return new ConstraintReader(name, originOf(element), findings);
  }

  private void unsupported(String name, TypeMirror type, Origin origin) {
    findings.add(
        Problem.UNSUPPORTED_FILTER, origin, name, Names.display(TypeNames.of(type)), hintFor(type));
  }

  private String hintFor(TypeMirror type) {
    TypeMirror value = Mirrors.nameOf(type).equals("java.util.Optional") ? argumentOf(type) : type;
    TypeMirror item = isMany(value) && !isMany(argumentOf(value)) ? argumentOf(value) : value;
    return ConversionHints.ofParameter(TypeNames.of(type), TypeNames.of(item));
  }

  private Origin originOf(Element element) {
    return mirrors.originOf(element).or(methodOrigin);
  }
}
