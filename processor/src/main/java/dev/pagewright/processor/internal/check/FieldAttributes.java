package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.framework.PlainJava;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.BulletPart;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Sorting;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the attributes that pick among a row's fields: key, sort and Markdown. */
final class FieldAttributes {
  private static final Pattern ITEM_TOKEN = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}|[{}]");

  private final DeclaredTool tool;
  private final Attributes attributes;
  private final Map<String, ValueType.Field> exposed;
  private final FieldPaths paths;
  private final Findings findings;

  FieldAttributes(DeclaredTool tool, ValueType.Exposed row, FieldPaths paths, Findings findings) {
    this.tool = tool;
    this.attributes = tool.attributes();
    this.exposed = row.paths();
    this.paths = paths;
    this.findings = findings;
  }

  /** Reports names that no field has, which is all that can be told of a faulty row or method. */
  static void checkNames(DeclaredTool tool, FieldPaths paths) {
    Attributes attributes = tool.attributes();
    paths.resolveAll(attributes.key(), "key");
    paths.resolveAll(attributes.sortable(), "sortable");
    paths.resolveAll(
        attributes.defaultSort().stream().map(FieldAttributes::withoutSign).toList(),
        "defaultSort");
    paths.resolveAll(attributes.markdownFields(), "markdownFields");
  }

  private static String withoutSign(String term) {
    return term.replaceFirst("^[-+]", "");
  }

  /** Returns the fields of the unique key, which may be hidden; none if the row has no key. */
  List<FieldPath> key(Paging paging) {
    if (!attributes.key().isEmpty()) {
      List<FieldPath> key = new ArrayList<>();
      for (FieldPath named : paths.resolveAll(attributes.key(), "key")) {
        List<FieldPath> parts = partsOf(named);
        if (parts.isEmpty()) {
          unfit("key", named, "is not one value that rows can be ordered by");
        }
        key.addAll(parts);
      }
      return key;
    }
    if (paging instanceof Paging.Keyset keyset) {
      return keyset.fields();
    }
    List<FieldPath> key = defaultKey();
    boolean sorted = tool.asksForOrders() && tool.method().carriesSort();
    if (key.isEmpty() && (sorted || tool.method().has(PlainJava.SORT_ORDER))) {
      findings.add(
          Problem.MISSING_KEY,
          tool.origin(),
          tool.method().name(),
          Names.display(tool.row().type()));
    }
    return key;
  }

  private List<FieldPath> defaultKey() {
    List<FieldPath> key = new ArrayList<>();
    for (Property id : tool.row().id()) {
      List<FieldPath> parts = partsOf(new FieldPath(List.of(id)));
      if (parts.isEmpty()) {
        return List.of();
      }
      key.addAll(parts);
    }
    return key;
  }

  /** Returns the field, or each field of an embedded id; none if rows can't be ordered by it. */
  private List<FieldPath> partsOf(FieldPath field) {
    for (Property step : field.steps().subList(0, field.steps().size() - 1)) {
      if (!(step.type().written() instanceof ValueType.Declared)) {
        return List.of();
      }
    }
    if (!(field.last().type() instanceof ValueType.Declared embedded)) {
      return isOneValue(field.last()) ? List.of(field) : List.of();
    }
    List<Property> parts = embedded.properties().get();
    // An id that is an association stands for the id of the other entity.
    if (parts.stream().anyMatch(Property::isId)) {
      parts = parts.stream().filter(Property::isId).toList();
    }
    return parts.stream().allMatch(this::isOneValue)
        ? parts.stream().map(field::then).toList()
        : List.of();
  }

  private boolean isOneValue(Property property) {
    if (property.type() instanceof ValueType.Unresolved missing) {
      findings.add(Problem.UNRESOLVED_TYPE, tool.origin(), attributes.name(), missing.name());
    }
    return property.keyType() != null
        || property.type().isSingleValued()
        || property.type().equals(ValueType.Scalar.BYTES);
  }

  List<FieldPath> sortable(Paging paging) {
    if (attributes.sortable().isEmpty()) {
      return List.of();
    }
    Origin origin = tool.origin().attribute("sortable");
    if (paging instanceof Paging.Keyset) {
      findings.add(Problem.SORT_WITH_KEYSET, origin);
    } else if (!tool.method().carriesSort()) {
      findings.add(Problem.SORT_NOT_CARRIED, origin, tool.method().name());
    }
    Map<String, FieldPath> sortable = new LinkedHashMap<>();
    for (FieldPath path : paths.resolveAll(attributes.sortable(), "sortable")) {
      checkSorted(path, "sortable", paging);
      sortable.put(path.name(), path);
    }
    return List.copyOf(sortable.values());
  }

  List<Sorting.Term> defaultSort(Paging paging) {
    Map<String, Sorting.Term> terms = new LinkedHashMap<>();
    for (String written : attributes.defaultSort()) {
      FieldPath path =
          paths.resolve(
              withoutSign(written), "defaultSort", tool.origin().attribute("defaultSort"));
      if (path != null) {
        checkSorted(path, "defaultSort", paging);
        if (terms.put(path.name(), new Sorting.Term(path, written.startsWith("-"))) != null) {
          unfit("defaultSort", path, "is there twice");
        }
      }
    }
    return List.copyOf(terms.values());
  }

  private void checkSorted(FieldPath path, String attribute, Paging paging) {
    ValueType.Field field = exposed(path, attribute);
    if (field != null && !field.type().isSingleValued()) {
      unfit(attribute, path, "is not one value that rows can be ordered by");
    } else if (paging instanceof Paging.Scroll
        && tool.asksForOrders()
        && path.steps().stream().anyMatch(Property::nullable)) {
      unfit(
          attribute,
          path,
          "may be null, and a keyset query skips such rows. Sort by a field that is never null, or page by offset");
    }
  }

  List<String> markdownFields() {
    List<FieldPath> fields = paths.resolveAll(attributes.markdownFields(), "markdownFields");
    fields.forEach(field -> exposed(field, "markdownFields"));
    return fields.stream().map(FieldPath::name).distinct().toList();
  }

  /** Returns the parts of {@code itemFormat}. */
  List<BulletPart> bullet() {
    Origin origin = tool.origin().attribute("itemFormat");
    String format = attributes.itemFormat();
    if (format.lines().count() > 1) {
      findings.add(
          Problem.INVALID_ITEM_FORMAT, origin, "has a line break, but a bullet is one line");
    }
    List<BulletPart> parts = new ArrayList<>();
    StringBuilder markup = new StringBuilder();
    Matcher token = ITEM_TOKEN.matcher(format);
    while (token.find()) {
      String path = token.group(1);
      token.appendReplacement(markup, path == null ? token.group().substring(1) : "");
      if (path != null) {
        parts.add(new BulletPart(markup.toString(), false));
        markup.setLength(0);
        FieldPath field = paths.resolve(path, "itemFormat", origin);
        if (field != null && exposed(field, "itemFormat") != null) {
          parts.add(new BulletPart(field.name(), true));
        }
      } else if (token.group().length() == 1) {
        findings.add(Problem.INVALID_ITEM_FORMAT, origin, "has a lone " + token.group());
      }
    }
    parts.add(new BulletPart(token.appendTail(markup).toString(), false));
    return parts.stream().filter(part -> part.isField() || !part.text().isEmpty()).toList();
  }

  /** Returns the exposed field, or null after reporting that callers can't reach it. */
  private ValueType.@Nullable Field exposed(FieldPath path, String attribute) {
    ValueType.Field field = exposed.get(path.name());
    if (field == null) {
      List<Property> parents = path.steps().subList(0, path.steps().size() - 1);
      if (parents.stream().allMatch(step -> step.type().written() instanceof ValueType.Declared)) {
        findings.add(
            Problem.FIELD_NOT_EXPOSED, tool.origin().attribute(attribute), attribute, path.name());
      } else {
        unfit(attribute, path, "is inside a collection, a map or a value that is written whole");
      }
    }
    return field;
  }

  private void unfit(String attribute, FieldPath path, String reason) {
    findings.add(
        Problem.UNFIT_FIELD, tool.origin().attribute(attribute), attribute, path.name(), reason);
  }
}
