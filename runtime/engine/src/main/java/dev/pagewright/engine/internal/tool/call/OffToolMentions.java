package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites descriptors so that they point to no tool that is off. The compiler wrote them for a
 * server with every tool, and leaves to one of a method's tools what its others need not repeat.
 */
final class OffToolMentions {
  private static final String DESCRIPTION = "description";

  private final List<Descriptor> off;

  OffToolMentions(List<Descriptor> off) {
    this.off = off;
  }

  /** Takes in {@code siblings} all the tools of the same method. */
  Descriptor removeFrom(Descriptor tool, List<Descriptor> siblings) {
    Map<String, Object> properties = new LinkedHashMap<>();
    propertiesOf(tool)
        .forEach(
            (name, schema) ->
                properties.put(
                    name, standalone(name, requireNonNull(Json.asObject(schema)), siblings)));
    Map<String, Object> input = new LinkedHashMap<>(tool.input());
    input.put("properties", properties);
    return new Descriptor(
        tool.name(),
        tool.title(),
        reworded(tool.description()),
        input,
        tool.output(),
        tool.isOpenWorld(),
        tool.scopes());
  }

  /** Returns an argument's schema, with what it left to a sibling that is off. */
  private Map<String, Object> standalone(
      String name, Map<String, Object> schema, List<Descriptor> siblings) {
    Map<String, Object> whole = new LinkedHashMap<>(schema);
    String text = (String) schema.getOrDefault(DESCRIPTION, "");
    for (Descriptor sibling : siblings) {
      Map<String, Object> theirs = Json.asObject(propertiesOf(sibling).get(name));
      boolean leansOnIt = text.isEmpty() || mention(sibling).matcher(text).find();
      if (theirs != null && leansOnIt && !isOn(sibling)) {
        whole.putAll(theirs);
      }
    }
    whole.computeIfPresent(DESCRIPTION, (unused, described) -> reworded((String) described));
    return whole;
  }

  private boolean isOn(Descriptor tool) {
    return off.stream().noneMatch(other -> other.name().equals(tool.name()));
  }

  /** Drops each sentence that says to call such a tool, and elsewhere names it by its title. */
  private String reworded(String text) {
    String reworded = text;
    for (Descriptor tool : off) {
      String advice = " ?For [a-z ]+ call " + Pattern.quote(tool.name()) + "\\.";
      reworded =
          mention(tool)
              .matcher(reworded.replaceAll(advice, ""))
              .replaceAll(Matcher.quoteReplacement('"' + tool.title() + '"'));
    }
    return reworded;
  }

  private static Pattern mention(Descriptor tool) {
    return Pattern.compile("(?<![\\w-])" + Pattern.quote(tool.name()) + "(?![\\w-])");
  }

  private static Map<String, Object> propertiesOf(Descriptor tool) {
    return requireNonNullElse(Json.asObject(tool.input().get("properties")), Map.of());
  }
}
