package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.diagnostic.Suggestion;
import dev.pagewright.processor.internal.model.Meaning;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the annotations of a tool say of its filters. A name is a Java one, or one on the wire. */
final class FilterChoice {
  private static final String ALL = "*";

  private final Map<String, List<String>> byAttribute = new LinkedHashMap<>();
  private final List<Meaning> meanings;
  private final Origin origin;
  private final Set<String> known = new HashSet<>();
  private final Set<String> wireNames = new LinkedHashSet<>();

  /** What is said of one parameter or property. */
  record Choice(boolean isChosen, boolean isHidden, boolean isOptional, String description) {
    Choice optionalIf(boolean condition) {
      return new Choice(isChosen, isHidden, isOptional || condition, description);
    }
  }

  FilterChoice(AnnotationUse tool, List<Meaning> meanings, Origin origin) {
    Stream.of("filters", "hiddenFilters", "optionalFilters")
        .forEach(attribute -> byAttribute.put(attribute, tool.strings(attribute)));
    this.meanings = meanings;
    this.origin = origin;
  }

  Choice of(String javaName, String wireName) {
    List<String> names = List.of(javaName, wireName);
    known.addAll(names);
    wireNames.add(wireName);
    return new Choice(
        has("filters", names),
        has("hiddenFilters", names),
        has("optionalFilters", names),
        Names.firstOf(
            meanings.stream()
                .filter(each -> names.contains(each.filter()))
                .map(Meaning::text)
                .toArray(String[]::new)));
  }

  private List<String> namesIn(String attribute) {
    return requireNonNull(byAttribute.get(attribute));
  }

  private boolean has(String attribute, List<String> names) {
    return (namesIn(attribute).contains(ALL) && !attribute.equals("hiddenFilters"))
        || !Collections.disjoint(namesIn(attribute), names);
  }

  boolean makesAllOptional() {
    return namesIn("optionalFilters").contains(ALL);
  }

  /** Returns {@code hiddenFilters} with further names, as it is written. */
  String hiddenWith(List<String> more) {
    return Suggestion.strings(
        Stream.concat(namesIn("hiddenFilters").stream(), more.stream()).distinct().toList());
  }

  /** Reports each name that no parameter or property has, once all of those are read. */
  void checkNames(String method, Findings findings) {
    byAttribute.forEach(
        (attribute, names) ->
            names.forEach(
                name -> check(attribute, name, origin.attribute(attribute), method, findings)));
    meanings.stream()
        .filter(each -> !each.filter().isEmpty())
        .forEach(
            each ->
                check(
                    "@Describe",
                    each.filter(),
                    each.origin().attribute("filter"),
                    method,
                    findings));
  }

  private void check(
      String attribute, String name, Origin place, String method, Findings findings) {
    if ((!name.equals(ALL) || attribute.equals("hiddenFilters")) && !known.contains(name)) {
      findings.add(
          Problem.UNKNOWN_FILTER,
          place,
          attribute,
          name,
          method,
          Suggestion.among(wireNames, name));
    }
  }
}
