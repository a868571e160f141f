package dev.pagewright.processor.internal.read;

import static java.util.stream.Collectors.toCollection;

import dev.pagewright.annotations.internal.SecurityAnnotations;
import dev.pagewright.processor.internal.framework.Frameworks;
import dev.pagewright.processor.internal.framework.PagingFramework;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.MethodAnnotations.Statement;
import dev.pagewright.processor.internal.model.Names;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads the query, security, cache and other annotations of a method. Several frameworks share each
 * name, so they are known by their simple names.
 */
final class MethodAnnotationReader {
  private static final String TRANSACTIONAL =
      "org.springframework.transaction.annotation.Transactional";
  private static final Set<String> QUERIES = Set.of("Query", "NativeQuery", "HQL", "SQL");
  private static final Set<String> STATEMENTS =
      Set.of(
          "Query",
          "NativeQuery",
          "HQL",
          "SQL",
          "Select",
          "SelectProvider",
          "SqlQuery",
          "Aggregation",
          "CountQuery",
          "Procedure");
  private static final Set<String> WRITES =
      Set.of(
          "Modifying",
          "Insert",
          "Update",
          "Delete",
          "Save",
          "InsertProvider",
          "UpdateProvider",
          "DeleteProvider",
          "SqlUpdate",
          "SqlBatch",
          "SqlScript",
          "DeleteQuery");

  /** On a controller or an HTTP client. POST is left out, as searches use it too. */
  private static final Pattern HTTP_WRITES =
      Pattern.compile("(Put|Patch|Delete)(Mapping|Exchange)?|PUT|PATCH|DELETE|Mutation(Mapping)?");

  private static final Set<String> CACHES = Set.of("Cacheable", "CacheResult", "Cached");

  /** The names of an application's own annotations that restrict callers or rows. */
  private static final Pattern OWN_GUARD =
      Pattern.compile(
          "(?!.*(Ignore|Skip|Without|Bypass|Disable|(No|All|Any|Cross)\\p{Lu}))"
              + ".*(Tenant|DataScope|DataFilter|Permission|Secur|Authori[sz]|Role|Admin|Own(er|\\p{Lu})|Restrict).*");

  /** Annotations that are known to leave a method's rows as they are, or are read apart. */
  private static final Pattern NO_ADVICE =
      Pattern.compile(
          "(java|kotlin|lombok|dev\\.pagewright|io\\.(swagger|micrometer|opentelemetry|github\\.resilience4j)"
              + "|(javax|jakarta)\\.(annotation|inject|enterprise|ejb|validation|ws\\.rs|data|transaction|cache)"
              + "|org\\.(jspecify|jetbrains|apache\\.ibatis|jdbi|eclipse\\.microprofile"
              + "|springframework\\.(data|web|context|beans|cache|lang|retry|resilience|validation|scheduling|graphql|ai)))\\..*"
              + "|.*\\.(Nullable|No[nt][nN]ull|Check\\w+Value|MustBeClosed|Suppress\\w+|Timed|Traced?|Logg?(ed|able|ing)?"
              + "|Cache\\w*|Retry\\w*|Blocking|WithSession|ReadOnly|Tool|Transactional)");

  private final List<AnnotationUse> written;
  private final List<AnnotationUse> effective;
  private final List<TypeElement> classes;

  private MethodAnnotationReader(List<ExecutableElement> declarations, List<TypeElement> classes) {
    this.written = Annotations.on(declarations).all();
    this.effective = expand(written);
    this.classes = classes;
  }

  /** Takes every declaration of the method, and the repository with its supertypes. */
  static MethodAnnotations read(List<ExecutableElement> declarations, List<TypeElement> hierarchy) {
    boolean intercepted = !declarations.get(0).getModifiers().contains(Modifier.STATIC);
    return new MethodAnnotationReader(declarations, intercepted ? hierarchy : List.of()).read();
  }

  private MethodAnnotations read() {
    String query = "";
    boolean isNative = false;
    for (AnnotationUse use : written) {
      List<AnnotationUse> queries = named(QUERIES, expand(List.of(use)));
      if (!queries.isEmpty()) {
        query =
            queries.stream()
                .map(q -> q.string("value"))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        isNative = queries.stream().anyMatch(MethodAnnotationReader::isNativeQuery);
        break; // It replaces the query of any method that this one overrides.
      }
    }
    return new MethodAnnotations(
        query,
        isNative,
        !named(Set.of("OrderBy"), effective).isEmpty(),
        statement(),
        guards(),
        advice(),
        writes(),
        onMethodOrClass(Set.of("PostFilter")),
        onMethodOrClass(Set.of("PostFilter", "PostAuthorize")),
        onMethodOrClass(CACHES));
  }

  private static boolean isNativeQuery(AnnotationUse use) {
    return Frameworks.all(PagingFramework::nativeQueries).contains(use.name())
        && use.flag("nativeQuery");
  }

  private @Nullable Statement statement() {
    for (AnnotationUse use : written) {
      List<AnnotationUse> statements = named(STATEMENTS, expand(List.of(use)));
      if (!statements.isEmpty()) {
        String text =
            statements.stream()
                .filter(each -> !each.simpleName().equals("SelectProvider"))
                .map(each -> String.join(" ", each.strings("value")))
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse("");
        return new Statement(
            use.spelled(), text.replaceAll("</?script>", " "), use.string("fields"));
      }
    }
    return null;
  }

  private @Nullable String writes() {
    return effective.stream()
        .filter(
            use ->
                WRITES.contains(use.simpleName())
                    || HTTP_WRITES.matcher(use.simpleName()).matches()
                    || use.flag("delete")
                    || use.flag("affectData"))
        .map(use -> "@" + use.simpleName())
        .findFirst()
        .orElse(null);
  }

  private Set<String> guards() {
    return inForce(use -> isSecurity(use) || isOwnGuard(use));
  }

  private static boolean isOwnGuard(AnnotationUse use) {
    return isAdvice(use) && OWN_GUARD.matcher(use.simpleName()).matches();
  }

  private static boolean isSecurity(AnnotationUse use) {
    return !named(SecurityAnnotations.NAMES, expand(List.of(use))).isEmpty();
  }

  /**
   * Any annotation that we don't know may have an aspect that picks a database or adds a filter.
   */
  private Set<String> advice() {
    Set<String> advice = inForce(MethodAnnotationReader::isAdvice);
    // Of a transaction, only its manager says which database is read.
    for (AnnotationUse use : nearest(each -> each.name().equals(TRANSACTIONAL))) {
      String manager = Names.firstOf(use.string("value"), use.string("transactionManager"));
      if (!manager.isEmpty()) {
        advice.add("@Transactional(\"" + manager + "\")");
      }
    }
    return advice;
  }

  private static boolean isAdvice(AnnotationUse use) {
    AnnotationUse retention = Annotations.on(use.type()).get(Retention.class);
    return !NO_ADVICE.matcher(use.name()).matches()
        && (retention == null || !retention.string("value").equals("SOURCE"))
        && !isSecurity(use)
        && named(STATEMENTS, expand(List.of(use))).isEmpty();
  }

  private Set<String> inForce(Predicate<AnnotationUse> wanted) {
    return nearest(wanted).stream().map(AnnotationUse::spelled).collect(toCollection(TreeSet::new));
  }

  /** Of each kind of annotation, the one on the most specific method or else class counts. */
  private Collection<AnnotationUse> nearest(Predicate<AnnotationUse> wanted) {
    Map<String, AnnotationUse> nearest = new HashMap<>();
    written.stream().filter(wanted).forEach(use -> nearest.putIfAbsent(kindOf(use), use));
    boolean isOpen = !named(Set.of("PermitAll"), written).isEmpty();
    for (AnnotationUse use : Annotations.on(classes).all()) {
      if (wanted.test(use) && standsOnMethodsToo(use) && !(isOpen && isSecurity(use))) {
        nearest.putIfAbsent(kindOf(use), use);
      }
    }
    return nearest.values();
  }

  /** An annotation that is composed of {@code @PreAuthorize} takes the place of another such. */
  private static String kindOf(AnnotationUse use) {
    return named(SecurityAnnotations.NAMES, expand(List.of(use))).stream()
        .findFirst()
        .orElse(use)
        .name();
  }

  /** Any other, such as {@code @Service}, says nothing of a method. */
  private static boolean standsOnMethodsToo(AnnotationUse use) {
    AnnotationUse target = Annotations.on(use.type()).get(Target.class);
    return target == null || target.strings("value").contains("METHOD");
  }

  private @Nullable String onMethodOrClass(Set<String> names) {
    List<AnnotationUse> onMethod = named(names, effective);
    if (!onMethod.isEmpty()) {
      return "@" + onMethod.get(0).simpleName();
    }
    for (TypeElement type : classes) {
      List<AnnotationUse> onClass = named(names, expand(Annotations.on(type).all()));
      if (!onClass.isEmpty()) {
        return "@" + onClass.get(0).simpleName() + " on " + type.getSimpleName();
      }
    }
    return null;
  }

  private static List<AnnotationUse> named(Set<String> names, List<AnnotationUse> uses) {
    return uses.stream()
        .filter(use -> names.contains(use.simpleName()))
        // JPA's @Cacheable is about an entity, not about the methods of its class.
        .filter(use -> !use.name().endsWith(".persistence.Cacheable"))
        .toList();
  }

  /** Adds the annotations that these are composed of, or hold as values, at any depth. */
  private static List<AnnotationUse> expand(List<AnnotationUse> uses) {
    List<AnnotationUse> all = new ArrayList<>(uses);
    Set<String> opened = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      AnnotationUse use = all.get(i);
      if (use.name().startsWith("java.") || use.name().startsWith(Annotations.PAGEWRIGHT)) {
        continue;
      }
      use.written().keySet().forEach(attribute -> all.addAll(use.annotations(attribute)));
      if (opened.add(use.name())) {
        all.addAll(Annotations.on(use.type()).all());
      }
    }
    return all;
  }
}
