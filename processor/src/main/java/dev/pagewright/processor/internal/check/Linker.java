package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.Links;
import dev.pagewright.processor.internal.model.Relation;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Term;
import dev.pagewright.processor.internal.model.Tool;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Relates the tools of all repositories that are compiled together. */
public final class Linker {
  private final List<Member> members = new ArrayList<>();
  private final Set<String> declared;

  /** A tool, with what is found out about it here. */
  static final class Member {
    final Tool tool;
    final Repository repository;
    final Findings findings;
    final LinkFields fields;
    private final boolean isSound;
    final List<Relation> relations = new ArrayList<>();
    final List<Term> terms = new ArrayList<>();

    private Member(Tool tool, Repository repository, Findings findings, boolean isSound) {
      this.tool = tool;
      this.isSound = isSound;
      this.repository = repository;
      this.findings = findings;
      this.fields = new LinkFields(tool);
    }
  }

  /** Takes the names of the tools that an earlier round has written. */
  public Linker(Set<String> written) {
    this.declared = new HashSet<>(written);
  }

  /** Adds a repository. The relations and terms of a faulty tool are checked too. */
  public void add(Repository repository, RepositoryChecker.Tools tools, Findings findings) {
    repository.tools().forEach(tool -> declared.add(tool.attributes().name()));
    tools.sound().forEach(tool -> members.add(new Member(tool, repository, findings, true)));
    tools.faulty().forEach(tool -> members.add(new Member(tool, repository, findings, false)));
  }

  /** Checks every relation and term. One that is faulty is left out. */
  public void link() {
    forEach(member -> new RelationChecker(this, member).check());
    forEach(member -> new JpaRelations(this, member).add());
    forEach(member -> new TermChecker(this, member).check());
  }

  private void forEach(Consumer<Member> step) {
    for (Member member : members) {
      member.findings.attempt(
          member.tool.method().name() + "()",
          member.tool.declared().origin(),
          () -> step.accept(member));
    }
  }

  /** Returns a repository's sound tools, once they are linked. */
  public List<Tool> toolsOf(Repository repository) {
    return members.stream()
        .filter(member -> member.isSound && member.repository.name().equals(repository.name()))
        .map(
            member ->
                member.tool.with(
                    new Links(
                        member.relations,
                        member.terms,
                        member.fields.all(),
                        member.fields.ids(),
                        member.fields.hidden())))
        .toList();
  }

  List<Member> members() {
    return members;
  }

  /** Returns the tools that a name may mean to a tool. Two servers may each have one. */
  List<Member> named(String name, Member asker) {
    List<Member> all = members.stream().filter(member -> member.tool.name().equals(name)).toList();
    List<Member> own =
        all.stream()
            .filter(member -> member.repository.name().equals(asker.repository.name()))
            .toList();
    return own.isEmpty() ? all : own;
  }

  /** Returns whether this compilation has such a tool, be it faulty or written already. */
  boolean declares(String name) {
    return declared.contains(name);
  }
}
