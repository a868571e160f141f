package dev.pagewright.processor.internal.check;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.diagnostic.Suggestion;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds where a row leads back to itself, and the fields at which to break that. */
final class Cycles {
  static final int MAX_DEPTH = 32;

  /**
   * An object on the way down from the row.
   *
   * @param free whether no attribute names a path in it
   */
  record Visit(TypeName type, String path, Mask mask, Origin origin, boolean free) {}

  private record Break(String path, String chain, Origin origin) {}

  /** At most one for each of the row's own fields, so that a dense graph is not walked whole. */
  private final Map<String, Break> byField = new LinkedHashMap<>();

  /**
   * Returns whether an object lies beyond a break, or would be pruned as one further up for ever.
   */
  boolean endAt(Visit next, List<Visit> above) {
    String field = next.path().split("\\.", 2)[0];
    Break known = byField.get(field);
    if (known != null && (next.path() + ".").startsWith(known.path() + ".")) {
      return true;
    }
    boolean repeats =
        above.size() > MAX_DEPTH
            || above.stream()
                .anyMatch(
                    visit ->
                        visit.free()
                            && next.free()
                            && visit.type().equals(next.type())
                            && visit.mask().equals(next.mask()));
    if (repeats) {
      byField.put(
          field,
          known == null ? breakOf(next, above) : new Break(field, known.chain(), known.origin()));
    }
    return repeats;
  }

  /** The place to break it is the first at which a type comes round again. */
  private static Break breakOf(Visit next, List<Visit> above) {
    List<TypeName> types = new ArrayList<>();
    Visit last = next;
    for (Visit visit : above) {
      if (types.contains(erasure(visit.type())) && visit.free()) {
        last = visit;
        break;
      }
      types.add(erasure(visit.type()));
    }
    types.add(erasure(last.type()));
    return new Break(
        last.path(), types.stream().map(Names::display).collect(joining(" -> ")), last.origin());
  }

  private static TypeName erasure(TypeName type) {
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
  }

  boolean areIn(String field) {
    return byField.containsKey(field);
  }

  /** Each message has the fix for all. Takes the row's own fields that have no fault. */
  void report(Attributes tool, List<String> sound, Findings findings) {
    List<String> hidden = new ArrayList<>(tool.hiddenFields());
    byField.values().forEach(each -> hidden.add(each.path()));
    for (Break each : byField.values()) {
      findings.add(
          Problem.ROW_CYCLE,
          each.origin(),
          tool.name(),
          each.chain(),
          Suggestion.strings(hidden),
          Suggestion.strings(sound));
    }
  }
}
