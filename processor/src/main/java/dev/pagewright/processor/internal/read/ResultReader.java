package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.framework.Frameworks;
import dev.pagewright.processor.internal.framework.PagingFramework;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.Converter;
import dev.pagewright.processor.internal.model.NamedValue;
import dev.pagewright.processor.internal.model.Returns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the rows in what a method returns, past any {@code CompletionStage} and conversion. */
final class ResultReader {
  private static final String STAGE = "java.util.concurrent.CompletionStage";

  private static final String ITERABLE = "java.lang.Iterable";
  private static final List<Map.Entry<String, Container>> CONTAINERS =
      Frameworks.all(PagingFramework::containers);

  /** Ends a chain of conversions that leads back to its start. */
  private static final int MAX_STEPS = 8;

  private final Mirrors mirrors;
  private final Conversions conversions;

  /** What a method returns, and the type of its rows: null if there are none or the type is raw. */
  record Result(Returns returns, @Nullable TypeMirror row) {}

  ResultReader(Mirrors mirrors, Conversions conversions) {
    this.mirrors = mirrors;
    this.conversions = conversions;
  }

  Result read(TypeMirror type) {
    return read(type, List.of());
  }

  private Result read(TypeMirror type, List<Returns.Step> steps) {
    boolean goesOn = steps.size() < MAX_STEPS;
    if (goesOn && mirrors.isA(type, STAGE) && !mirrors.argumentsOf(type, STAGE).isEmpty()) {
      TypeMirror awaited = mirrors.withoutWildcard(mirrors.argumentsOf(type, STAGE).get(0));
      return read(awaited, then(steps, new Returns.Await()));
    }
    for (PagingFramework.Widening widening : Frameworks.all(PagingFramework::widenings)) {
      if (Mirrors.nameOf(type).equals(widening.from())
          && !mirrors.argumentsOf(type, widening.from()).isEmpty()) {
        TypeElement target = requireNonNull(mirrors.elements().getTypeElement(widening.to()));
        TypeMirror wide =
            mirrors
                .types()
                .getDeclaredType(target, mirrors.argumentsOf(type, widening.from()).get(0));
        return read(
            wide,
            then(
                steps,
                new Converter(ClassName.get(target), widening.method(), TypeNames.of(wide))));
      }
    }
    boolean known =
        isCount(type)
            || CONTAINERS.stream().anyMatch(entry -> entry.getKey().equals(Mirrors.nameOf(type)));
    Conversions.Match match = goesOn && !known ? conversions.from(type) : null;
    if (match != null) {
      Result converted = read(match.result(), then(steps, match.converter()));
      // One that leads to no rows is meant for fields.
      if (!converted.returns().is(Container.Kind.UNSUPPORTED)) {
        return converted;
      }
    }
    for (Map.Entry<String, Container> entry : CONTAINERS) {
      if (mirrors.isA(type, entry.getKey()) && !isForeignPage(type, entry.getKey())) {
        return rowsIn(type, entry, steps);
      }
    }
    Container none = isCount(type) ? Container.COUNT : Container.UNSUPPORTED;
    return new Result(
        new Returns(none, steps, TypeNames.of(type), ClassName.OBJECT, List.of(), List.of()), null);
  }

  private static List<Returns.Step> then(List<Returns.Step> steps, Returns.Step next) {
    return Stream.concat(steps.stream(), Stream.of(next)).toList();
  }

  private boolean isCount(TypeMirror type) {
    return Set.of("java.lang.Long", "java.lang.Integer")
        .contains(Mirrors.nameOf(mirrors.boxed(type)));
  }

  /** Another framework's page may be iterable, but must not pass for the whole result. */
  private static boolean isForeignPage(TypeMirror type, String container) {
    return container.equals(ITERABLE) && Mirrors.nameOf(type).matches(".*(Page|Slice|Window)");
  }

  private Result rowsIn(
      TypeMirror type, Map.Entry<String, Container> container, List<Returns.Step> steps) {
    List<? extends TypeMirror> arguments = mirrors.argumentsOf(type, container.getKey());
    TypeMirror row = arguments.isEmpty() ? null : mirrors.withoutWildcard(arguments.get(0));
    TypeName item = row == null ? ClassName.OBJECT : TypeNames.of(row);
    List<Converter> converters = new ArrayList<>();
    while (row != null && converters.size() < MAX_STEPS) {
      Conversions.Match match = conversions.ofValue(row);
      if (match == null) {
        break;
      }
      converters.add(match.converter());
      row = mirrors.boxed(match.result());
    }
    // The hasNext() of an iterator is about its own rows.
    List<NamedValue> extras =
        container.getKey().equals(ITERABLE) && !mirrors.isA(type, "java.util.Iterator")
            ? NamedValues.of(type, mirrors)
            : List.of();
    return new Result(
        new Returns(container.getValue(), steps, TypeNames.of(type), item, converters, extras),
        row);
  }
}
