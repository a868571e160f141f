package dev.pagewright.spring.internal.access;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.Glob;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.spring.internal.advice.BeanTool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;
import org.springframework.util.ClassUtils;

/** What stands between a remote caller and each tool. */
public final class ToolAccess implements AccessRules {
  private static final String ACCESS = "pagewright.access";

  private final ApplicationContext context;
  private final Map<String, Guards> guards = new LinkedHashMap<>();
  private final List<String> served = new ArrayList<>();
  private @Nullable SecurityExpressions expressions;

  private record Rule(String text, BooleanSupplier holds) {}

  /**
   * All that a caller must pass.
   *
   * @param own the tool's scopes and method security, as they are written
   */
  private record Guards(List<String> own, List<Rule> rules) {}

  /**
   * Fails if a security annotation is not enforced, or a rule can't be read.
   *
   * @param access the rule for each tool that has no guard of its own
   * @param byGlob the further rules
   * @param names the name of every tool, on or off
   */
  public ToolAccess(
      List<BeanTool> tools,
      @Nullable String access,
      Map<String, String> byGlob,
      List<String> names,
      ApplicationContext context) {
    this.context = context;
    Rule usual = access == null ? null : read(ACCESS, access);
    Map<Glob, Rule> further = new LinkedHashMap<>();
    byGlob.forEach(
        (glob, text) -> {
          String property = ACCESS + "-rules[" + glob + "]";
          further.put(matchingAny(names, glob, property), read(property, text));
        });
    for (BeanTool tool : tools) {
      ToolDefinition definition = tool.generated().definition(Offer.EVERYTHING);
      List<String> own = ownGuardsOf(tool, definition);
      served.addAll(tool.served());
      // With those that are off, since a rule for the export also holds for the aggregate's files.
      for (String name : AccessRules.namesOf(definition.name())) {
        List<Rule> rules = new ArrayList<>();
        if (own.isEmpty() && usual != null) {
          rules.add(usual);
        }
        further.forEach(
            (glob, rule) -> {
              // The aggregate and the export give the page's rows, so its rules hold for them.
              if (glob.test(name) || glob.test(definition.name())) {
                rules.add(rule);
              }
            });
        guards.put(name, new Guards(own, rules));
      }
    }
  }

  private static List<String> ownGuardsOf(BeanTool tool, ToolDefinition definition) {
    List<String> own = new ArrayList<>();
    if (!definition.scopes().isEmpty()) {
      own.add("the scopes " + String.join(" ", definition.scopes()));
    }
    String annotations = MethodSecurity.guardOf(tool);
    if (annotations != null) {
      own.add(annotations);
    }
    return own;
  }

  /** A misspelt glob would leave its tools without the rule. */
  private static Glob matchingAny(List<String> names, String text, String property) {
    Glob glob = new Glob(text);
    if (!names.isEmpty() && names.stream().noneMatch(glob)) {
      throw new SetupException(
          property
              + " matches no tool."
              + Spelling.suggestion(text, names)
              + " A glob keeps its * only in brackets, as in "
              + ACCESS
              + "-rules[*_export], or \"[*_export]\" in YAML.");
    }
    return glob;
  }

  private Rule read(String property, String text) {
    if (!ClassUtils.isPresent(
        "org.springframework.security.core.Authentication", context.getClassLoader())) {
      throw new SetupException(property + " needs Spring Security. Add it, or remove the rule.");
    }
    if (expressions == null) {
      expressions = new SecurityExpressions(context);
    }
    return new Rule(text, expressions.read(property, text));
  }

  /** Refuses to serve a tool to every user because nobody said otherwise. */
  public void requireGuards() {
    List<String> open = served.stream().filter(name -> guardsOf(name).isEmpty()).toList();
    if (!open.isEmpty()) {
      throw new SetupException(
          "Nothing says who may call these tools: "
              + String.join(", ", open)
              + ". The rules for the application's URLs and controllers don't apply to them. Add"
              + " this property, with the role that may read all their rows:\n\n    "
              + ACCESS
              + "=hasRole('ADMIN')\n\nFor any user who is signed in, it is "
              + ACCESS
              + "=isAuthenticated(). A tool with @PreAuthorize or scopes needs neither.");
    }
  }

  /** Returns each guard of a tool as it is written. */
  public List<String> guardsOf(String tool) {
    Guards found = requireNonNull(guards.get(tool));
    List<String> all = new ArrayList<>(found.own());
    found.rules().forEach(rule -> all.add(rule.text()));
    return all;
  }

  @Override
  public Set<String> deniedAmong(List<String> tools) {
    Map<Rule, Boolean> verdicts = new HashMap<>();
    Set<String> denied = new HashSet<>();
    for (String tool : tools) {
      Guards found = guards.get(tool);
      if (found != null
          && !found.rules().stream()
              .allMatch(rule -> verdicts.computeIfAbsent(rule, it -> it.holds().getAsBoolean()))) {
        denied.add(tool);
      }
    }
    return denied;
  }
}
