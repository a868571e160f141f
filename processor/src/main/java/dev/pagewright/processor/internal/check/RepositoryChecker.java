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

  /** Returns the tools that have no error. */
  public static List<Tool> check(Repository repository, Findings findings) {
    Map<String, String> owners = new HashMap<>();
    owners.put("read_tool_result", "the server's own tool");
    List<Tool> tools = new ArrayList<>();
    for (DeclaredTool declared : repository.tools()) {
      findings.attempt(
          declared.method().name() + "()",
          declared.origin(),
          () -> {
            Tool tool = check(declared, repository, findings);
            if (claimNames(declared, owners, findings) && tool != null) {
              tools.add(tool);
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

  private static @Nullable Tool check(DeclaredTool tool, Repository repository, Findings findings) {
    int errors = findings.errorCount();
    AttributeChecker.check(tool, findings);
    // Until the roles are settled, every other message about the parameters would mislead.
    if (UnmarkedPaging.isFound(tool.method(), findings)) {
      return null;
    }
    FilterChecker.check(tool, findings);
    FieldPaths paths = new FieldPaths(tool, findings);
    Paging paging = new PagingChecker(tool, paths, findings).check();
    SiblingChecker siblings = new SiblingChecker(tool, repository, findings);
    Method counter = siblings.counter();
    Method streamer = siblings.streamer();
    new GuardChecker(tool, findings).check(counter, streamer);
    InterceptorChecker interceptors = new InterceptorChecker(tool, findings);
    interceptors.checkPostFilter(paging);
    Exposure exposure = new Exposure(tool, paths, findings);
    ValueType.Exposed row = exposure.row();
    if (row == null || paging == null) {
      return null;
    }
    FieldAttributes named = new FieldAttributes(tool, row, paths, findings);
    List<FieldPath> key = named.key(paging);
    List<FieldPath> sortable = named.sortable(paging);
    List<Sorting.Term> defaultSort = named.defaultSort(paging);
    List<String> markdownFields = named.markdownFields();
    List<BulletPart> bullet = named.bullet();
    StoredRow stored = new SourceChecker(tool, paths, findings).check(streamer, row, key);
    if (findings.errorCount() > errors) {
      return null;
    }
    // Doubts and notes come last, as they would only distract from an error.
    if (tool.attributes().description().isEmpty()) {
      findings.add(Problem.MISSING_DESCRIPTION, tool.origin(), tool.attributes().name());
    }
    if (tool.hasMapRows()) {
      findings.add(
          Problem.MAP_ROWS,
          tool.origin(),
          tool.attributes().name(),
          ConversionHints.ofMapRow(row.type()));
    }
    interceptors.checkCaches(counter, streamer);
    SuspectedPaging.check(tool, paging, streamer, findings);
    Sorting sorting =
        new OrderChecker(tool, findings).check(paging, key, sortable, defaultSort, streamer);
    List<FieldPath> sorted = sorting.askedOfMethod();
    Method method = NativeSort.bind(tool, tool.method(), sorted, key, findings);
    Method sortedStreamer =
        streamer == null ? null : NativeSort.bind(tool, streamer, sorted, key, findings);
    if (findings.errorCount() > errors) {
      return null;
    }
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
}
