package dev.pagewright.processor.internal.check;

import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.annotations.internal.BuiltInArgument.Traits;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Origin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks the names and defaults of a tool's filters. */
final class FilterChecker {
  private static final Pattern NAME = Pattern.compile("[^\\s=\\p{Cntrl}]{1,64}");
  private static final Pattern PORTABLE_NAME = Pattern.compile("[a-zA-Z0-9_.-]+");
  private static final Pattern COMPILER_NAME = Pattern.compile("arg\\d+");

  private FilterChecker() {}

  static void check(DeclaredTool tool, Findings findings) {
    String method = tool.method().name();

    Set<String> seen = new HashSet<>();
    for (Filter filter : tool.method().filters()) {
      String name = filter.name();
      Map<BuiltInArgument, List<String>> builtIn = builtInArguments(tool, name);
      String owners = builtIn.values().stream().flatMap(List::stream).collect(joining(" and "));
      if (!NAME.matcher(name).matches()) {
        findings.add(Problem.INVALID_FILTER_NAME, filter.origin(), name);
      } else if (COMPILER_NAME.matcher(name).matches()) {
        findings.add(Problem.MISSING_PARAMETER_NAME, filter.origin(), method, name);
      } else if (builtIn.keySet().stream().anyMatch(BuiltInArgument::pages)) {
        findings.add(Problem.RESERVED_NAME, filter.origin(), name, owners);
      } else if (!seen.add(name)) {
        findings.add(Problem.DUPLICATE_FILTER, filter.origin(), method, name);
      } else if (!builtIn.isEmpty()) {
        findings.add(Problem.DISPLACED_ARGUMENT, filter.origin(), name, owners);
      } else if (!PORTABLE_NAME.matcher(name).matches()) {
        findings.add(Problem.UNPORTABLE_FILTER_NAME, filter.origin(), name);
      }
      String defaultValue = filter.defaultValue();
      String fault = defaultValue == null ? null : DefaultValues.fault(filter.type(), defaultValue);
      if (defaultValue != null && fault != null) {
        Origin origin = filter.origin().attribute("defaultValue");
        findings.add(Problem.INVALID_DEFAULT, origin, defaultValue, filter.javaName(), fault);
      }
    }
  }

  /** Returns the built-in arguments of a name, each with the tools that have it. */
  private static Map<BuiltInArgument, List<String>> builtInArguments(
      DeclaredTool tool, String wireName) {
    Attributes attributes = tool.attributes();
    // Whatever the row has today, so that a new field brings no warning on a filter.
    boolean hasInstants = true;
    Traits traits =
        new Traits(
            tool.method().isByCursor(),
            attributes.structured(),
            !attributes.sortable().isEmpty(),
            hasInstants,
            attributes.aggregate() || attributes.export());
    Map<BuiltInArgument, List<String>> owners = new LinkedHashMap<>();
    attributes
        .tools()
        .forEach(
            (kind, name) ->
                BuiltInArgument.of(kind, traits).stream()
                    .filter(argument -> argument.wireName().equals(wireName))
                    .forEach(
                        argument ->
                            owners
                                .computeIfAbsent(argument, unused -> new ArrayList<>())
                                .add(name)));
    return owners;
  }
}
