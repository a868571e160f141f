package dev.pagewright.processor.internal.read;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.Describe;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.DeclaredRelation;
import dev.pagewright.processor.internal.model.Meaning;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Term;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/**
 * Reads the {@code @Relation}, {@code @Define} and {@code @Describe} annotations of one element.
 */
final class LinkReader {
  /** These annotations, and what the compiler puts several of them in. */
  static final Set<Class<? extends Annotation>> ANNOTATIONS =
      Set.of(
          Relation.class,
          Relation.List.class,
          Define.class,
          Define.List.class,
          Describe.class,
          Describe.List.class);

  private final Element element;
  private final Mirrors mirrors;
  private final Origin fallback;

  LinkReader(Element element, Mirrors mirrors, Origin fallback) {
    this.element = element;
    this.mirrors = mirrors;
    this.fallback = fallback;
  }

  static boolean reads(AnnotationUse use) {
    return ANNOTATIONS.stream().anyMatch(type -> use.name().equals(type.getCanonicalName()));
  }

  List<DeclaredRelation> relations() {
    return uses(Relation.class).stream()
        .map(
            use ->
                new DeclaredRelation(
                    use.string("name"),
                    use.string("tool"),
                    use.strings("from"),
                    use.strings("to"),
                    use.flag("unique"),
                    use.string("description").strip(),
                    originOf(use)))
        .toList();
  }

  List<Term> terms() {
    return uses(Define.class).stream()
        .map(
            use ->
                new Term(
                    use.string("name"),
                    use.string("as").strip(),
                    use.string("description").strip(),
                    originOf(use),
                    null,
                    false))
        .toList();
  }

  List<Meaning> meanings() {
    return uses(Describe.class).stream()
        .map(
            use ->
                new Meaning(
                    use.string("field"),
                    use.string("filter"),
                    use.string("as").strip(),
                    Describe.Type.valueOf(use.string("type")),
                    originOf(use)))
        .toList();
  }

  /** Returns whether one of them refers to a constant that does not exist yet. */
  boolean isUnresolved() {
    return all().anyMatch(AnnotationUse::isUnresolved);
  }

  /** Reports each of them, unless the element is a tool. */
  void checkPlace(Findings findings) {
    if (Annotations.on(element).get(PaginatedTool.class) == null) {
      all()
          .forEach(
              use ->
                  findings.add(
                      Problem.WITHOUT_TOOL,
                      originOf(use).attribute("name"),
                      use.simpleName(),
                      element.getSimpleName()));
    }
  }

  private Stream<AnnotationUse> all() {
    return Stream.of(Relation.class, Define.class, Describe.class)
        .flatMap(type -> uses(type).stream());
  }

  private List<AnnotationUse> uses(Class<?> type) {
    List<AnnotationUse> uses = new ArrayList<>();
    for (AnnotationUse use : Annotations.on(element).all()) {
      if (use.name().equals(type.getName())) {
        uses.add(use);
      } else if (use.name().equals(type.getName() + ".List")) {
        uses.addAll(use.annotations("value"));
      }
    }
    return uses;
  }

  private Origin originOf(AnnotationUse use) {
    return ((ElementOrigin) mirrors.originOf(element)).in(use.mirror()).or(fallback);
  }
}
