package dev.pagewright.processor.internal.check;

import static java.util.Objects.requireNonNull;

import dev.pagewright.processor.internal.check.Linker.Member;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.DeclaredRelation;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Relation;
import dev.pagewright.processor.internal.model.Relation.Reach;
import dev.pagewright.processor.internal.model.Term;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one tool's {@code @Relation} annotations, and the names of its terms. */
final class RelationChecker {
  static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  private final Linker linker;
  private final Member own;
  private final Findings findings;

  /** What has each name, which is in lower case since expressions ignore case. */
  private final Map<String, String> owners = new HashMap<>();

  RelationChecker(Linker linker, Member own) {
    this.linker = linker;
    this.own = own;
    this.findings = own.findings;
  }

  void check() {
    for (DeclaredRelation declared : own.tool.declared().relations()) {
      int errors = findings.errorCount();
      claim(declared.name(), "relation", declared.origin());
      Relation relation = check(declared);
      if (relation != null && findings.errorCount() == errors) {
        own.relations.add(relation);
      }
    }
    for (Term term : own.tool.declared().terms()) {
      if (claim(term.name(), "term", term.origin())) {
        own.terms.add(term);
      }
    }
  }

  private boolean claim(String name, String kind, Origin origin) {
    if (!NAME.matcher(name).matches()) {
      String plain = name.replaceAll("\\W+", "_").replaceAll("^[\\d_]+|_$", "");
      findings.add(
          Problem.INVALID_LINK_NAME,
          origin.attribute("name"),
          name,
          kind,
          Names.firstOf(plain, "other"));
      return false;
    }
    boolean isField =
        own.tool.row().fields().stream()
            .anyMatch(
                field ->
                    field.name().equalsIgnoreCase(name)
                        && !(kind.equals("relation") && sharesItsName(field)));
    String owner = isField ? "field" : owners.putIfAbsent(name.toLowerCase(Locale.ROOT), kind);
    if (owner != null) {
      findings.add(
          Problem.LINK_NAME_TAKEN, origin.attribute("name"), own.tool.name(), owner, name, kind);
    }
    return owner == null;
  }

  /** The paths into another entity that a row shows stay its own, and a relation gives the rest. */
  private boolean sharesItsName(ValueType.Field field) {
    FieldPath path = own.fields.find(field.name());
    return path != null && !field.type().isSingleValued() && Association.of(path.last()) != null;
  }

  private @Nullable Relation check(DeclaredRelation declared) {
    List<FieldPath> from = side(declared, "from", declared.from(), own);
    List<Member> targets = linker.named(declared.tool(), own);
    if (targets.size() != 1) {
      return leftToTheStart(declared, from, targets);
    }
    Member target = targets.get(0);
    checkIsReadable(declared, target.tool);
    List<FieldPath> to = side(declared, "to", declared.to(), target);
    if (from == null || to == null) {
      return null;
    }
    checkPairs(declared, from, to, target);
    own.fields.match(from);
    target.fields.match(to);
    boolean isKey = Set.copyOf(names(to)).equals(Set.copyOf(names(target.tool.key())));
    return relation(
        declared,
        from,
        declared.to().isEmpty() ? List.of() : names(to),
        isKey ? Reach.ONE_ROW : Reach.LIST);
  }

  /** Only a server knows which tool is meant, so each that might be gets the fields ready. */
  private @Nullable Relation leftToTheStart(
      DeclaredRelation declared, @Nullable List<FieldPath> from, List<Member> targets) {
    if (!linker.declares(declared.tool())) {
      checkSpelling(declared);
    }
    for (Member target : targets) {
      target.fields.match(
          declared.to().stream()
              .flatMap(path -> Stream.ofNullable(target.fields.find(path)))
              .toList());
    }
    if (from == null) {
      return null;
    }
    if (!declared.to().isEmpty()) {
      haveOneLength(declared, from, declared.to());
    }
    own.fields.match(from);
    return relation(
        declared, from, declared.to(), declared.to().isEmpty() ? Reach.ONE_ROW : Reach.UNKNOWN);
  }

  private static Relation relation(
      DeclaredRelation declared, List<FieldPath> from, List<String> to, Reach reach) {
    return new Relation(
        declared.name(),
        declared.tool(),
        declared.from().isEmpty() ? List.of() : names(from),
        to,
        declared.unique(),
        declared.unique() ? Reach.ONE_ROW : reach,
        declared.description(),
        null);
  }

  private void checkSpelling(DeclaredRelation declared) {
    linker.members().stream()
        .map(member -> member.tool)
        .filter(
            tool ->
                tool.attributes().tools().containsValue(declared.tool())
                    || tool.method().name().equals(declared.tool())
                    || isOneSlipApart(
                        Names.snakeCase(tool.name()), Names.snakeCase(declared.tool())))
        .map(Tool::name)
        .sorted()
        .findFirst()
        .ifPresent(
            meant ->
                findings.add(
                    Problem.MISSPELT_TOOL,
                    declared.origin().attribute("tool"),
                    declared.tool(),
                    meant));
  }

  /** Tools' names have much in common, so that one which is merely near may well be another's. */
  private static boolean isOneSlipApart(String one, String other) {
    String left = one;
    String right = other;
    while (!left.isEmpty() && !right.isEmpty() && left.charAt(0) == right.charAt(0)) {
      left = left.substring(1);
      right = right.substring(1);
    }
    if (left.isEmpty() || right.isEmpty()) {
      return left.length() + right.length() <= 1;
    }
    boolean isSwapped =
        left.length() > 1 && right.equals("" + left.charAt(1) + left.charAt(0) + left.substring(2));
    return isSwapped
        || left.substring(1).equals(right)
        || left.equals(right.substring(1))
        || left.substring(1).equals(right.substring(1));
  }

  private void checkIsReadable(DeclaredRelation declared, Tool target) {
    Origin origin = declared.origin().attribute("tool");
    for (Filter filter : target.method().filters()) {
      if (filter.required()) {
        findings.add(
            Problem.TARGET_WITH_REQUIRED_FILTER,
            origin,
            declared.name(),
            target.name(),
            filter.name());
      }
    }
    if (!target.attributes().scans()) {
      findings.add(Problem.TARGET_WITHOUT_SCANS, origin, declared.name(), target.name());
    }
  }

  /** Returns the fields of {@code from} or {@code to}, or null after reporting their faults. */
  private @Nullable List<FieldPath> side(
      DeclaredRelation declared, String attribute, List<String> written, Member member) {
    int errors = findings.errorCount();
    Origin origin = declared.origin().attribute(written.isEmpty() ? "name" : attribute);
    List<FieldPath> fields = new ArrayList<>(written.isEmpty() ? member.tool.key() : List.of());
    if (written.isEmpty() && fields.isEmpty()) {
      findings.add(
          Problem.RELATION_WITHOUT_KEY, origin, declared.name(), attribute, member.tool.name());
    }
    FieldPaths paths = new FieldPaths(member.tool.declared(), findings);
    written.forEach(
        path -> Stream.ofNullable(paths.resolve(path, attribute, origin)).forEach(fields::add));
    for (FieldPath field : fields) {
      String fault = member.fields.faultOf(field);
      if (fault != null) {
        findings.add(
            Problem.UNFIT_FIELD,
            origin,
            written.isEmpty() ? "The key of " + member.tool.name() : attribute,
            field.name(),
            fault);
      }
    }
    return findings.errorCount() > errors ? null : fields;
  }

  private void checkPairs(
      DeclaredRelation declared, List<FieldPath> from, List<FieldPath> to, Member target) {
    if (!haveOneLength(declared, from, names(to))) {
      return;
    }
    for (int i = 0; i < from.size(); i++) {
      FieldType one = requireNonNull(own.fields.typeOf(from.get(i))).fieldType();
      FieldType other = requireNonNull(target.fields.typeOf(to.get(i))).fieldType();
      if (!Hop.canMatch(one, other)) {
        findings.add(
            Problem.RELATION_OF_OTHER_TYPE,
            declared.origin().attribute("name"),
            declared.name(),
            from.get(i).name(),
            one.noun(),
            to.get(i).name(),
            declared.tool(),
            other.noun());
      }
    }
  }

  private boolean haveOneLength(DeclaredRelation declared, List<FieldPath> from, List<String> to) {
    if (from.size() != to.size()) {
      findings.add(
          Problem.RELATION_OF_OTHER_LENGTH,
          declared.origin().attribute("name"),
          declared.name(),
          String.join(" and ", names(from)),
          String.join(" and ", to),
          declared.tool());
    }
    return from.size() == to.size();
  }

  static List<String> names(List<FieldPath> paths) {
    return paths.stream().map(FieldPath::name).toList();
  }
}
