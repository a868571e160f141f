package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.BulletPart;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Links;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Sorting;
import dev.pagewright.processor.internal.model.StoredRow;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the tools of one repository. A faulty tool does not stop the others. */
public final class RepositoryChecker {
  private RepositoryChecker() {}

  /** The tools that have no error, and those of the others whose rows and paging are known. */
  public record Tools(List<Tool> sound, List<Tool> faulty) {}

  public static Tools check(Repository repository, Findings findings) {
    Map<String, String> owners = new HashMap<>();
    owners.put("read_tool_result", "the server's own tool");
    Tools tools = new Tools(new ArrayList<>(), new ArrayList<>());
    for (DeclaredTool declared : repository.tools()) {
      findings.attempt(
          declared.method().name() + "()",
          declared.origin(),
          () -> {
            int errors = findings.errorCount();
            Tool tool = check(declared, repository, findings);
            if (claimNames(declared, owners, findings) && tool != null) {
              (findings.errorCount() == errors && declared.isReadWhole()
                      ? tools.sound()
                      : tools.faulty())
                  .add(tool);
            }
          });
    }
    return tools;
  }

  private static boolean claimNames(
      DeclaredTool tool, Map<String, String> owners, Findings findings) {
    for (String name : tool.attributes().tools().values()) {
      String owner = owners.putIfAbsent(name, "a tool of " + tool.method().name() + "()");
      if (owner != null) {
        findings.add(Problem.DUPLICATE_TOOL, tool.origin().attribute("name"), name, owner);
        return false;
      }
    }
    return true;
  }

  /** Goes as far as it can, so that one build shows every fault. */
  private static @Nullable Tool check(DeclaredTool tool, Repository repository, Findings findings) {
    int errors = findings.errorCount();
    AttributeChecker.check(tool, findings);
    // Until the roles are settled, every other message about the parameters would mislead.
    boolean hasRoles = !UnmarkedPaging.isFound(tool.method(), findings);
    if (hasRoles) {
      FilterChecker.check(tool, findings);
    }
    boolean isSettled = hasRoles && tool.isReadWhole();
    FieldPaths paths = new FieldPaths(tool, findings);
    Paging paging = isSettled ? new PagingChecker(tool, paths, findings).check() : null;
    SiblingChecker siblings = new SiblingChecker(tool, repository, findings);
    Method counter = isSettled ? siblings.counter() : null;
    Method streamer = isSettled ? siblings.streamer() : null;
    new GuardChecker(tool, findings).check(counter, streamer);
    InterceptorChecker interceptors = new InterceptorChecker(tool, findings);
    interceptors.checkPostFilter(paging);
    interceptors.checkCaches(counter, streamer);
    if (paging != null) {
      SuspectedPaging.check(tool, paging, streamer, findings);
    }
    Exposure exposure = new Exposure(tool, paths, findings);
    ValueType.Exposed row = exposure.row();
    if (row == null || paging == null) {
      FieldAttributes.checkNames(tool, paths);
      return null;
    }
    int beforeFields = findings.errorCount();
    FieldAttributes named = new FieldAttributes(tool, row, paths, findings);
    List<FieldPath> key = named.key(paging);
    List<FieldPath> sortable = named.sortable(paging);
    List<Sorting.Term> defaultSort = named.defaultSort(paging);
    boolean hasOrder = findings.errorCount() == beforeFields;
    List<String> markdownFields = named.markdownFields();
    List<BulletPart> bullet = named.bullet();
    StoredRow stored = new SourceChecker(tool, paths, findings).check(streamer, row, key);
    if (!hasOrder) {
      return null;
    }
    // Notes would only distract from an error.
    if (findings.errorCount() == errors) {
      addNotes(tool, row, findings);
    }
    Sorting sorting =
        new OrderChecker(tool, findings).check(paging, key, sortable, defaultSort, streamer);
    List<FieldPath> sorted = sorting.askedOfMethod();
    Method method = NativeSort.bind(tool, tool.method(), sorted, key, findings);
    Method sortedStreamer =
        streamer == null ? null : NativeSort.bind(tool, streamer, sorted, key, findings);
    List<FieldPath> read = new ArrayList<>(key);
    if (paging instanceof Paging.Keyset keyset) {
      read.addAll(keyset.fields());
    }
    boolean usesDeprecated =
        exposure.usesDeprecated()
            || Stream.of(tool.method(), counter, streamer)
                .anyMatch(each -> each != null && each.deprecated())
            || tool.method().filters().stream().anyMatch(Filter::deprecated)
            || read.stream().flatMap(path -> path.steps().stream()).anyMatch(Property::deprecated);
    return new Tool(
        tool,
        method,
        counter,
        sortedStreamer,
        paging,
        row,
        stored,
        key,
        sorting,
        markdownFields,
        bullet,
        usesDeprecated,
        Links.NONE);
  }

  private static void addNotes(DeclaredTool tool, ValueType.Exposed row, Findings findings) {
    String name = tool.attributes().name();
    if (tool.attributes().description().isEmpty()) {
      findings.add(Problem.MISSING_DESCRIPTION, tool.origin(), name);
    }
    if (tool.hasMapRows()) {
      findings.add(Problem.MAP_ROWS, tool.origin(), name, ConversionHints.ofMapRow(row.type()));
    }
  }
}
