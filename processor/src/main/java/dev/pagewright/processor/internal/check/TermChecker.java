package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.check.Linker.Member;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Term;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.query.internal.plan.Terms;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.spi.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks one tool's terms, with the type check that serves calls. */
final class TermChecker {
  private final Linker linker;
  private final Member own;

  /** The tools whose terms the check may have met. */
  private final Set<Member> visited = new HashSet<>();

  /** Ends the check of a term that needs what only a server knows, and will check as it starts. */
  static final class LeftToTheStart extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  TermChecker(Linker linker, Member own) {
    this.linker = linker;
    this.own = own;
  }

  void check() {
    own.terms.replaceAll(this::checked);
  }

  private Term checked(Term term) {
    try {
      Terms.Checked checked = Terms.check(new ToolSource(own), term.name());
      return term.giving(checked.type(), checked.isFigure());
    } catch (InvalidArgumentException fault) {
      own.findings.add(
          Problem.INVALID_TERM, term.origin().attribute("as"), term.name(), fault.reason());
      return term;
    } catch (LeftToTheStart e) {
      return term;
    }
  }

  private boolean isInSomeTerm(String name) {
    Pattern word = Pattern.compile("(?i)\\b" + Pattern.quote(name) + "\\b");
    return visited.stream()
        .flatMap(member -> member.terms.stream())
        .anyMatch(term -> word.matcher(term.expression()).find());
  }

  /** A tool as a call would see it, without any rows. */
  private final class ToolSource implements Source {
    private final Member member;
    private final Columns exposed;
    private final Columns hidden;

    ToolSource(Member member) {
      this.member = member;
      visited.add(member);
      this.exposed = ModelColumns.of(member.tool.row().fields());
      this.hidden = ModelColumns.of(member.fields.hidden());
    }

    @Override
    public String name() {
      return member.tool.name();
    }

    @Override
    public Columns columns() {
      return exposed;
    }

    @Override
    public List<String> key() {
      return RelationChecker.names(member.tool.key());
    }

    @Override
    public Column linkedColumn(String path) {
      return (exposed.has(path) ? exposed : hidden).get(path);
    }

    @Override
    public List<Link> relations() {
      List<Link> links = new ArrayList<>();
      member.relations.forEach(
          each ->
              links.add(new Link(each.name(), each.tool(), each.from(), each.to(), each.unique())));
      // One that is faulty leads nowhere, so that a term which follows it adds no second error.
      member
          .tool
          .declared()
          .relations()
          .forEach(
              each -> {
                if (links.stream().noneMatch(link -> link.name().equals(each.name()))) {
                  links.add(Link.of(each.name(), ""));
                }
              });
      return links;
    }

    @Override
    public Map<String, String> terms() {
      Map<String, String> terms = new LinkedHashMap<>();
      member.terms.forEach(term -> terms.put(term.name(), term.expression()));
      return terms;
    }

    @Override
    public Source related(Link relation) {
      // The search for a near name tries every relation, and its fault is still to be reported.
      if (linker.named(relation.tool(), member).size() != 1 && !isInSomeTerm(relation.name())) {
        throw new InvalidArgumentException(relation.tool() + " is compiled elsewhere.");
      }
      return other(relation.tool());
    }

    @Override
    public Source other(String name) {
      List<Member> named = linker.named(name, member);
      if (named.size() != 1) {
        throw new LeftToTheStart();
      }
      Tool tool = named.get(0).tool;
      if (!tool.attributes().scans()
          || tool.method().filters().stream().anyMatch(Filter::required)) {
        throw new InvalidArgumentException(
            name + " requires a filter or never reads every row, so no subquery can read it.");
      }
      return new ToolSource(named.get(0));
    }

    @Override
    public Table<?> table() {
      throw new IllegalStateException("A check reads no rows");
    }
  }
}
