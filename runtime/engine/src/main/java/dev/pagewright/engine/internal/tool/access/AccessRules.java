package dev.pagewright.engine.internal.tool.access;

import java.util.List;
import java.util.Set;

/** A host's own rules for who has which tool. They hold for remote callers, beside scopes. */
public interface AccessRules {
  /** Returns those of these tools that the caller on the current thread may not have. */
  Set<String> deniedAmong(List<String> tools);

  /** Returns the names that are asked about for a method, whether or not it has each tool. */
  static List<String> namesOf(String pageTool) {
    return List.of(pageTool, pageTool + "_aggregate", pageTool + "_export");
  }

  /** Returns what a caller is told, which says nothing of the rule. */
  static String refusalOf(String tool) {
    return "Access denied: this caller may not make this call to " + tool + ".";
  }
}
